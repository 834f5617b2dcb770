#include "recovery.hpp"

#include "file_names.hpp"
#include "voxel_tanks/profile/games/row_check.hpp"

namespace vt::profile {
namespace {

std::optional<replay::AnyRecording> load_pending(DataFolder& folder, const std::string& file) {
    const io::FolderLock lock = folder.lock_for_reading();
    return folder.load(file, read_stored_replay);
}

std::shared_ptr<Result> check_pending(DataFolder& folder, const std::string& file,
                                      const std::stop_token& stop) {
    auto loaded = stop.stop_requested() ? std::nullopt : load_pending(folder, file);
    if (!loaded) return nullptr;
    const replay::Summary game = summary_of(*loaded);
    if (game.leaderboard.edition > replay::current_edition_of(game.leaderboard.mode)) return nullptr;
    const auto verdict = game.practice ? verification::Verification{} : verification::verify(*loaded, {stop});
    if (verdict.fault == verification::Fault::interrupted) return nullptr;
    auto result = std::make_shared<Result>(Result{
        .recording = std::make_shared<const replay::AnyRecording>(std::move(*loaded)), .is_checked = true});
    *result->files = {file, result->recording, save_replaced_by(file)};
    if (verdict.fault) mark_edited(*result);
    return result;
}

bool is_behind(const replay::ScoreRow& row, const replay::Summary& game) {
    return replay::earns_a_row(game) && game.metadata.game == row.game &&
           game.leaderboard == row.leaderboard && game.seed == row.seed && game.claim.score >= row.score &&
           !tell_the_same_result(row, row_of(game));
}

std::optional<replay::AnyRecording> verified_replay_ahead_of(const replay::ScoreRow& row,
                                                             const DataFolder& folder,
                                                             const std::stop_token& stop) {
    const io::Path file = folder.path_to(replay_file(row.leaderboard.mode, row.game, Ranking::ranked));
    try {
        io::require_regular_file(file);
        if (stop.stop_requested() || io::is_absent(file) || !is_behind(row, read_replay_header(file).summary))
            return std::nullopt;
        replay::AnyRecording recording = read_stored_replay(file);
        if (verification::verify(recording, {stop}).fault) return std::nullopt;
        return recording;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}

void recover_pending_results(DataFolder& folder, ResultStore& results, io::TaskQueue& checks) {
    for (const std::string& file : folder.files_in(pending_folder)) {
        if (!is_pending_file(file)) continue;
        checks.post([&folder, &results, file, stop = checks.cancellation()] {
            return [&results, result = check_pending(folder, file, stop)] {
                if (result) results.save(result);
            };
        });
    }
}

void catch_up_rows(const DataFolder& folder, const replay::HighScores& scores, ResultStore& results,
                   io::TaskQueue& checks) {
    for (const replay::ScoreRow& row : scores.rows())
        checks.post([&folder, &results, row, stop = checks.cancellation()] {
            return [&results, ahead = verified_replay_ahead_of(row, folder, stop)] {
                if (ahead) results.save_checked(*ahead);
            };
        });
}

}
