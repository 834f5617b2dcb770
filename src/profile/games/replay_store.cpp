#include "voxel_tanks/profile/games/replay_store.hpp"

#include <functional>

#include "file_names.hpp"
#include "voxel_tanks/replay/expedition_progress.hpp"

namespace vt::profile {

Badge ReplayStore::badge_of(const replay::ScoreRow& row) {
    std::shared_ptr<Check>& check = row_checks_[row.game];
    if (!check || !is_current(*check, row)) check = start_check(row);
    return check->badge;
}

bool ReplayStore::is_trusted(const replay::ScoreRow& row) {
    const Badge badge = badge_of(row);
    return badge != Badge::missing && badge != Badge::failed;
}

replay::CampaignProgress ReplayStore::campaign_progress() {
    return {scores_.scores(), std::bind_front(&ReplayStore::is_trusted, this)};
}

battle::Tier ReplayStore::highest_open_tier() {
    return replay::highest_open_tier(scores_.scores(), std::bind_front(&ReplayStore::is_trusted, this));
}

bool ReplayStore::is_current(const Check& check, const replay::ScoreRow& row) const {
    const bool lacks_its_replay = check.badge == Badge::missing || check.badge == Badge::failed;
    return tell_the_same_result(check.row, row) &&
           (!lacks_its_replay || check.replay_changes == results_.replay_changes());
}

std::shared_ptr<ReplayStore::Check> ReplayStore::start_check(const replay::ScoreRow& row) {
    const SharedRecording unsaved =
        results_.unsaved_recording(replay_file(row.leaderboard.mode, row.game, Ranking::ranked));
    auto check = std::make_shared<Check>(Check{row, results_.replay_changes()});
    checks_.post([this, row, unsaved, check]() -> io::TaskQueue::Completion {
        const verification::VerifyOptions options{checks_.cancellation()};
        if (options.stop.stop_requested()) return {};
        Badge badge = Badge::missing;
        if (unsaved && tell_the_same_result(row, row_of(summary_of(*unsaved))))
            badge = badge_earned(row, *unsaved, options);
        else if (folder_.path())
            badge = check_row(row, *folder_.path(), options);
        return [check, badge] { check->badge = badge; };
    });
    return check;
}

void ReplayStore::open(replay::GameId game, std::function<void(std::optional<replay::AnyRecording>)> done) {
    for (const std::string& file : replay_files(game))
        if (const SharedRecording unsaved = results_.unsaved_recording(file)) return done(*unsaved);
    disk_.post([this, game, done = std::move(done)] {
        return [this, game, done, recording = load(game)]() mutable {
            if (!recording) row_checks_.erase(game);
            done(std::move(recording));
        };
    });
}

void ReplayStore::list_newest_first(std::function<void(const std::vector<replay::GameId>&)> done) {
    disk_.post([this, done = std::move(done)] {
        std::vector<replay::GameId> games;
        for (const std::string& file : newest_first(folder_, replays_folder))
            if (const auto game = game_named_in(file)) games.push_back(*game);
        return [done, games] { done(games); };
    });
}

void ReplayStore::import(replay::AnyRecording recording, std::function<void(const Import&)> done) {
    checks_.post([this, offered = std::make_shared<const replay::AnyRecording>(std::move(recording)),
                  done = std::move(done)] {
        return [this, offered, done, found = verification::verify(*offered, {checks_.cancellation()})] {
            const Import result{found.fault ? Import::Outcome::refused : enter_imported(*offered), found};
            if (!checks_.cancellation().stop_requested()) done(result);
        };
    });
}

Import::Outcome ReplayStore::enter_imported(replay::AnyRecording recording) {
    const replay::Summary summary = summary_of(recording);
    if (!replay::earns_a_row(summary)) return Import::Outcome::unranked;
    const replay::ScoreRow row = row_of(summary);
    replay::HighScores trial = scores_.scores();
    if (const auto known = trial.row_of(row.game);
        known &&
        (known->score >= row.score || known->leaderboard != row.leaderboard || known->seed != row.seed)) {
        metadata_of(recording).name = known->name;
        metadata_of(recording).date = known->date;
        if (tell_the_same_result(*known, row)) results_.save_checked(std::move(recording));
        return Import::Outcome::known;
    }
    if (row.leaderboard.mode == Mode::campaign) return Import::Outcome::unranked;
    trial.enter(row);
    if (!trial.rank_of(row)) return Import::Outcome::too_low;
    if (!scores_.scores().row_of(row.game)) mark_imported(row.game);
    results_.save_checked(std::move(recording));
    return Import::Outcome::entered;
}

void ReplayStore::mark_imported(replay::GameId game) {
    disk_.post([this, game] {
        const io::FolderLock lock = folder_.lock_for_writing();
        folder_.store(import_mark_file(game), "");
        return io::TaskQueue::Completion{};
    });
}

void ReplayStore::rename(replay::GameId game, const std::string& name) {
    disk_.post([this, game, name] {
        const io::FolderLock lock = folder_.lock_for_reading();
        for (const std::string& file : replay_files(game)) {
            auto recording = folder_.load(file, read_stored_replay);
            if (recording && std::exchange(metadata_of(*recording).name, name) != name)
                folder_.store(file, formats::replay_text(*recording));
        }
        return io::TaskQueue::Completion{};
    });
}

std::optional<replay::AnyRecording> ReplayStore::load(replay::GameId game) {
    const io::FolderLock lock = folder_.lock_for_reading();
    for (const std::string& file : replay_files(game))
        if (auto recording = folder_.load(file, read_stored_replay)) return recording;
    return std::nullopt;
}

}
