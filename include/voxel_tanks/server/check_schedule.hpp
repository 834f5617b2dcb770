#pragma once

#include <list>
#include <map>

#include "voxel_tanks/server/store/uploads.hpp"

namespace vt::server {

struct Check {
    UploadNumber upload{};
    PlayerId player{};
    bool is_long = false;

    friend bool operator==(const Check&, const Check&) = default;
};

class CheckSchedule {
public:
    void add(const Check& check);
    std::optional<Check> start_next();
    void finish(const Check& check);

private:
    bool may_start(const Check& check) const;

    std::map<PlayerId, std::vector<Check>> waiting_;
    std::vector<Check> running_;
    std::list<PlayerId> turns_;
};

}
