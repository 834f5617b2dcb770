#include "voxel_tanks/storage/game_keeper.hpp"

namespace vt::storage {

GameKeeper::GameKeeper(Profile& profile) : profile_(&profile), probation_(std::make_shared<Probation>()) {}

GameKeeper::GameKeeper(Profile& profile, const replay::AnySave& resumed) : GameKeeper(profile) {
    probation_->edited = summary_of(resumed).signature.edited;
    probation_->pending = !probation_->edited;
    if (probation_->edited) return;
    profile.audit_in_background(resumed, [&profile, probation = probation_](const replay::Audit& found) {
        probation->pending = false;
        probation->edited = found.fault && found.fault != replay::Fault::interrupted;
        probation->release(profile);
    });
}

void GameKeeper::keep_progress(replay::AnySave save) {
    if (signature_of(save).bot) return;
    if (was_edited()) signature_of(save).edited = true;
    profile_->saves().keep(std::move(save));
}

void GameKeeper::keep_standing(replay::AnySave save) {
    replay::AnyRecording recording = recording_in(save);
    keep_progress(std::move(save));
    keep_result(std::move(recording));
}

void GameKeeper::keep_ending(replay::AnyRecording recording) {
    probation_->has_ended = true;
    keep_result(std::move(recording));
}

void GameKeeper::keep_result(replay::AnyRecording recording) {
    probation_->waiting = std::move(recording);
    probation_->release(*profile_);
}

void GameKeeper::Probation::release(Profile& profile) {
    if (pending || !waiting) return;
    if (edited) signature_of(*waiting).edited = true;
    const GameId game = signature_of(*waiting).game;
    profile.replays().keep(*std::exchange(waiting, std::nullopt));
    if (has_ended) profile.saves().retire(game);
}

}
