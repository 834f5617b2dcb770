#include "voxel_tanks/profile/games/result_store.hpp"

#include <algorithm>

#include "file_names.hpp"
#include "pruning.hpp"
#include "result_writer.hpp"

namespace vt::profile {
namespace {

replay::GameId game_of(const std::shared_ptr<Result>& result) {
    return summary_of(*result->recording).metadata.game;
}

template <class Change>
void change_metadata(Result& result, Change change) {
    replay::AnyRecording changed = *result.recording;
    change(metadata_of(changed));
    result.recording = std::make_shared<const replay::AnyRecording>(std::move(changed));
}

}

void mark_edited(Result& result) {
    change_metadata(result, [](replay::Metadata& metadata) { metadata.edited = true; });
}

void ResultStore::save(const std::shared_ptr<Result>& result) {
    const replay::Summary game = summary_of(*result->recording);
    seen_.insert(game.metadata.game);
    if (std::ranges::count(unsaved_, result) == 0) unsaved_.push_back(result);
    if (result->is_checked && replay::earns_a_row(game)) scores_.preview(row_of(game));
    post_write(result);
}

void ResultStore::save_checked(replay::AnyRecording recording) {
    save(std::make_shared<Result>(
        Result{.recording = std::make_shared<const replay::AnyRecording>(std::move(recording)),
               .is_checked = true}));
}

void ResultStore::rename(replay::GameId game, const std::string& name) {
    for (const std::shared_ptr<Result>& result : std::vector(unsaved_)) {
        if (game_of(result) != game) continue;
        change_metadata(*result, [&](replay::Metadata& metadata) { metadata.name = name; });
        save(result);
    }
}

void ResultStore::write_unsaved() {
    for (const std::shared_ptr<Result>& result : unsaved_) post_write(result);
}

SharedRecording ResultStore::unsaved_recording(std::string_view file) const {
    SharedRecording best;
    for (const std::shared_ptr<Result>& result : unsaved_) {
        const replay::Summary game = summary_of(*result->recording);
        if (result->is_checked && replay_file(game) == file &&
            (!best || game.claim.score >= summary_of(*best).claim.score))
            best = result->recording;
    }
    return best;
}

bool ResultStore::is_unsaved(replay::GameId game) const {
    return std::ranges::count(unsaved_, game, game_of) > 0;
}

void ResultStore::post_write(const std::shared_ptr<Result>& result) {
    disk_.post([this, result, posted = *result, stored = scores_.stored(), shown = scores_.scores()] {
        const WrittenResult written = write_result(folder_, save_files_, posted, stored);
        if (written.has_replay) prune_replays(folder_, shown);
        return [this, result, posted, written] {
            const replay::Summary game = summary_of(*posted.recording);
            if (written.has_replay) ++replays_written_;
            if (written.scores) scores_.confirm(row_of(game), *written.scores);
            if (written.save_is_replaced) saves_.end_removal(game.metadata.game, written.save_remains);
            if (written.is_complete && *result == posted) std::erase(unsaved_, result);
        };
    });
}

}
