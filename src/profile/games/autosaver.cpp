#include "voxel_tanks/profile/games/autosaver.hpp"

namespace vt::profile {

Autosaver::Autosaver(Profile& profile) : profile_(&profile), game_(std::make_shared<TrackedGame>()) {
    game_->result->is_checked = true;
}

Autosaver::Autosaver(Profile& profile, const replay::AnySave& resumed) : Autosaver(profile) {
    game_->is_edited = summary_of(resumed).metadata.edited;
    if (game_->is_edited) return;
    game_->result->is_checked = false;
    profile.verify_in_background(resumed, [&profile, game = game_](const verification::Verification& found) {
        if (found.fault == verification::Fault::interrupted) return;
        game->is_edited = found.fault.has_value();
        game->result->is_checked = true;
        if (!game->result->recording) return;
        if (game->is_edited) mark_edited(*game->result);
        profile.results().save(game->result);
    });
}

void Autosaver::save_progress(replay::AnySave save) {
    if (metadata_of(save).bot) return;
    if (was_edited()) metadata_of(save).edited = true;
    profile_->saves().save(std::move(save));
}

void Autosaver::save_and_rank(replay::AnySave save) {
    replay::AnyRecording recording = recording_in(save);
    save_progress(std::move(save));
    rank_when_checked(std::move(recording));
}

void Autosaver::finish_and_rank(replay::AnyRecording recording) {
    game_->result->ends_game = true;
    profile_->saves().begin_removal(metadata_of(recording).game);
    rank_when_checked(std::move(recording));
}

void Autosaver::rank_when_checked(replay::AnyRecording recording) {
    if (was_edited()) metadata_of(recording).edited = true;
    game_->result->recording = std::make_shared<const replay::AnyRecording>(std::move(recording));
    profile_->results().save(game_->result);
}

}
