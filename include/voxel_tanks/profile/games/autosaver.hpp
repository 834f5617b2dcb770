#pragma once

#include <memory>

#include "voxel_tanks/profile/profile.hpp"

namespace vt::profile {

class Autosaver {
public:
    explicit Autosaver(Profile& profile);
    Autosaver(Profile& profile, const replay::AnySave& resumed);

    void save_progress(replay::AnySave save);
    void save_and_rank(replay::AnySave save);
    void finish_and_rank(replay::AnyRecording recording);
    bool was_edited() const { return game_->is_edited; }

private:
    struct TrackedGame {
        bool is_edited = false;
        std::shared_ptr<Result> result = std::make_shared<Result>();
    };

    void rank_when_checked(replay::AnyRecording recording);

    Profile* profile_;
    std::shared_ptr<TrackedGame> game_;
};

}
