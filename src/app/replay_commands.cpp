#include <fmt/format.h>

#include "commands.hpp"
#include "progress_line.hpp"
#include "voxel_tanks/profile/profile.hpp"
#include "voxel_tanks/profile/reports.hpp"

namespace vt::app {
namespace {

void require_verified(const io::Path& file, const verification::Verification& verification) {
    if (verification.fault)
        throw BadInput(
            fmt::format("{} does not verify: {}", io::display_name(file), verification.explanation));
}

formats::StoredGame game_to_verify(const Options& options, const Console& console) {
    try {
        return profile::read_stored_game(options.replay_file);
    } catch (const BadInput& problem) {
        console.out << profile::bad_file_line(problem.what()) << '\n';
        throw;
    }
}

verification::Verification verify_with_progress(const auto& game, const Console& console) {
    ProgressLine progress(console);
    const auto show = [&, ticks = summary_of(game).claim.ticks](Ticks now) {
        if (now % replay::checkpoint_interval == Ticks::zero())
            progress.show(fmt::format("checked {}%", std::int64_t{100} * now / ticks));
    };
    return verification::verify(game, {.on_tick = show});
}

}

void watch(Options options, const Console& console) {
    options.watched = profile::read_replay(options.replay_file);
    play(std::move(options), console);
}

void verify(const Options& options, const Console& console) {
    const auto judge = [&](const auto& game) {
        const verification::Verification found = verify_with_progress(game, console);
        console.out << profile::verdict_line(summary_of(game), found) << '\n';
        require_verified(options.replay_file, found);
    };
    std::visit(judge, game_to_verify(options, console));
}

void import_replay(const Options& options, const Console& console) {
    const replay::AnyRecording recording = profile::read_replay(options.replay_file);
    profile::Import result;
    profile::Profile profile(options.data_folder);
    profile.replays().import(recording, [&](const profile::Import& done) { result = done; });
    profile.finish_tasks();
    for (const profile::Notice& notice : profile.notices())
        console.errors << "voxel-tanks: " << notice.report << '\n';
    if (profile.results().is_unsaved(summary_of(recording).metadata.game))
        throw BadInput(fmt::format("{} could not be stored", io::display_name(options.replay_file)));
    console.out << profile::import_line(summary_of(recording), result) << '\n';
    require_verified(options.replay_file, result.verification);
}

void list_scores(const Options& options, const Console& console) {
    const auto listing =
        options.data_folder ? profile::list_scores(*options.data_folder) : profile::ScoreListing{};
    if (listing.warning) console.errors << "voxel-tanks: " << *listing.warning << '\n';
    const replay::HighScores& scores = listing.scores;
    ProgressLine progress(console);
    int checked = 0;
    const std::string report = profile::scores_report(scores, [&](const replay::ScoreRow& row) {
        progress.show(fmt::format("checking row {} of {}", ++checked, scores.rows().size()));
        return profile::check_row(row, *options.data_folder);
    });
    progress.show("");
    console.out << report;
}

}
