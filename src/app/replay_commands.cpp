#include <fmt/core.h>

#include "commands.hpp"
#include "progress_line.hpp"
#include "voxel_tanks/storage/profile.hpp"
#include "voxel_tanks/storage/reports.hpp"

namespace vt::app {
namespace {

void require_verified(const storage::Path& file, const replay::Audit& audit) {
    if (audit.fault)
        throw BadInput(fmt::format("{} does not verify: {}", storage::shown(file), audit.explanation));
}

storage::StoredGame game_to_verify(const Options& options, const Console& console) {
    try {
        return storage::read_stored_game(options.replay_file);
    } catch (const BadInput& problem) {
        console.out << storage::bad_file_line(problem.what()) << '\n';
        throw;
    }
}

replay::Audit audit_with_progress(const auto& game, const Console& console) {
    ProgressLine progress(console);
    const auto show = [&, ticks = summary_of(game).claim.ticks](Ticks now) {
        if (now % replay::checkpoint_interval == Ticks::zero())
            progress.show(fmt::format("checked {}%", std::int64_t{100} * now / ticks));
    };
    return audit(game, {.on_tick = show});
}

}

void watch(Options options, const Console& console) {
    options.watched = storage::read_replay(options.replay_file);
    play(std::move(options), console);
}

void verify(const Options& options, const Console& console) {
    const auto judge = [&](const auto& game) {
        const replay::Audit found = audit_with_progress(game, console);
        console.out << storage::verdict_line(summary_of(game), found) << '\n';
        require_verified(options.replay_file, found);
    };
    std::visit(judge, game_to_verify(options, console));
}

void import_replay(const Options& options, const Console& console) {
    const replay::AnyRecording recording = storage::read_replay(options.replay_file);
    storage::Import result;
    storage::Profile profile(options.data_folder);
    profile.replays().import(recording, [&](const storage::Import& done) { result = done; });
    profile.finish_errands();
    for (const storage::Notice& notice : profile.notices())
        console.errors << "voxel-tanks: " << notice.report << '\n';
    if (profile.has_unsaved_results())
        throw BadInput(fmt::format("{} could not be stored", storage::shown(options.replay_file)));
    console.out << storage::import_line(summary_of(recording), result) << '\n';
    require_verified(options.replay_file, result.audit);
}

void list_scores(const Options& options, const Console& console) {
    const auto scores =
        options.data_folder ? storage::read_scores(*options.data_folder) : storage::HighScores{};
    ProgressLine progress(console);
    int checked = 0;
    const std::string report = scores_report(scores, [&](const storage::ScoreRow& row) {
        progress.show(fmt::format("checking row {} of {}", ++checked, scores.rows().size()));
        return check_row(row, *options.data_folder);
    });
    progress.show("");
    console.out << report;
}

}
