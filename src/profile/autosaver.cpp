#include "voxel_tanks/profile/autosaver.hpp"

namespace vt::profile {

Autosaver::Autosaver(Profile& profile)
    : profile_(&profile), verification_(std::make_shared<PendingVerification>()) {}

Autosaver::Autosaver(Profile& profile, const replay::AnySave& resumed) : Autosaver(profile) {
    verification_->edited = summary_of(resumed).metadata.edited;
    verification_->pending = !verification_->edited;
    if (verification_->edited) return;
    profile.verify_in_background(
        resumed, [&profile, verification = verification_](const verification::Verification& found) {
            verification->pending = false;
            verification->edited = found.fault && found.fault != verification::Fault::interrupted;
            verification->release(profile);
        });
}

void Autosaver::save_progress(replay::AnySave save) {
    if (metadata_of(save).bot) return;
    if (was_edited()) metadata_of(save).edited = true;
    profile_->saves().keep(std::move(save));
}

void Autosaver::save_and_rank(replay::AnySave save) {
    replay::AnyRecording recording = recording_in(save);
    save_progress(std::move(save));
    rank_when_verified(std::move(recording));
}

void Autosaver::finish_and_rank(replay::AnyRecording recording) {
    verification_->has_ended = true;
    rank_when_verified(std::move(recording));
}

void Autosaver::rank_when_verified(replay::AnyRecording recording) {
    verification_->waiting = std::move(recording);
    verification_->release(*profile_);
}

void Autosaver::PendingVerification::release(Profile& profile) {
    if (pending || !waiting) return;
    if (edited) metadata_of(*waiting).edited = true;
    const replay::GameId game = metadata_of(*waiting).game;
    profile.replays().keep(*std::exchange(waiting, std::nullopt));
    if (has_ended) profile.saves().retire(game);
}

}
