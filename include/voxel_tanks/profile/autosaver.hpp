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
    bool was_edited() const { return verification_->edited; }

private:
    struct PendingVerification {
        bool pending = false;
        bool edited = false;
        bool has_ended = false;
        std::optional<replay::AnyRecording> waiting;

        void release(Profile& profile);
    };

    void rank_when_verified(replay::AnyRecording recording);

    Profile* profile_;
    std::shared_ptr<PendingVerification> verification_;
};

}
