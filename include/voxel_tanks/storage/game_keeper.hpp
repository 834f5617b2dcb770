#pragma once

#include <memory>

#include "voxel_tanks/storage/profile.hpp"

namespace vt::storage {

class GameKeeper {
public:
    explicit GameKeeper(Profile& profile);
    GameKeeper(Profile& profile, const replay::AnySave& resumed);

    void keep_progress(replay::AnySave save);
    void keep_standing(replay::AnySave save);
    void keep_ending(replay::AnyRecording recording);
    bool was_edited() const { return probation_->edited; }

private:
    struct Probation {
        bool pending = false;
        bool edited = false;
        bool has_ended = false;
        std::optional<replay::AnyRecording> waiting;

        void release(Profile& profile);
    };

    void keep_result(replay::AnyRecording recording);

    Profile* profile_;
    std::shared_ptr<Probation> probation_;
};

}
