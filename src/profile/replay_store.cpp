#include "voxel_tanks/profile/replay_store.hpp"

#include <algorithm>

#include "file_names.hpp"
#include "pruning.hpp"

namespace vt::profile {
namespace {

using replay::AnyRecording;

std::string file_for(const replay::Summary& summary) {
    return replay_file(summary.leaderboard.mode, summary.metadata.game,
                       summary.practice ? Ranking::practice : Ranking::ranked);
}

std::string file_for(const replay::ScoreRow& row) {
    return replay_file(row.leaderboard.mode, row.game, Ranking::ranked);
}

bool tell_the_same_result(const replay::ScoreRow& one, const replay::ScoreRow& other) {
    const auto result = [](const replay::ScoreRow& row) {
        return std::tie(row.game, row.leaderboard, row.score, row.stage, row.seed);
    };
    return result(one) == result(other);
}

Badge badge_earned(const replay::ScoreRow& row, const AnyRecording& recording,
                   const verification::VerifyOptions& options) {
    const replay::Summary summary = summary_of(recording);
    if (summary.practice || !tell_the_same_result(row, row_of(summary))) return Badge::failed;
    const verification::Verification found = verification::verify(recording, options);
    if (found.fault) return Badge::failed;
    return found.older ? Badge::older : Badge::verified;
}

}

Badge check_row(const replay::ScoreRow& row, const io::Path& data_folder,
                const verification::VerifyOptions& options) {
    try {
        return badge_earned(
            row, formats::parse_replay(io::read_text(data_folder / file_for(row), largest_game_file)),
            options);
    } catch (const io::FileError&) {
        return Badge::missing;
    } catch (const formats::NewerVersion&) {
        return Badge::missing;
    } catch (const BadInput&) {
        return Badge::failed;
    }
}

Badge ReplayStore::badge_of(const replay::ScoreRow& row) {
    std::shared_ptr<Check>& check = checks_[row.game];
    if (!check || !tell_the_same_result(check->row, row)) check = start_check(row);
    return check->badge;
}

std::shared_ptr<ReplayStore::Check> ReplayStore::start_check(const replay::ScoreRow& row) {
    const auto found = unsaved_.find(file_for(row));
    const SharedRecording unsaved = found == unsaved_.end() ? nullptr : found->second;
    if (!unsaved && !folder_.holds(file_for(row))) return std::make_shared<Check>(Check{row, Badge::missing});
    auto check = std::make_shared<Check>(Check{row});
    verifications_.post([this, row, unsaved, check]() -> io::TaskQueue::Completion {
        const verification::VerifyOptions options{verifications_.cancellation()};
        if (options.stop.stop_requested()) return {};
        const Badge badge =
            unsaved ? badge_earned(row, *unsaved, options) : check_row(row, *folder_.path(), options);
        return [check, badge] { check->badge = badge; };
    });
    return check;
}

std::optional<AnyRecording> ReplayStore::open(replay::GameId game) {
    for (const std::string& file : replay_files(game)) {
        if (const auto unsaved = unsaved_.find(file); unsaved != unsaved_.end()) return *unsaved->second;
        if (auto recording = load(file)) return recording;
    }
    checks_.erase(game);
    return std::nullopt;
}

std::optional<io::Path> ReplayStore::file_of(replay::GameId game) const {
    for (const std::string& file : replay_files(game))
        if (folder_.path() && (unsaved_.contains(file) || folder_.holds(file)))
            return folder_.path_to(file).make_preferred();
    return std::nullopt;
}

void ReplayStore::import(AnyRecording recording, std::function<void(const Import&)> done) {
    verifications_.post(
        [this, offered = std::make_shared<const AnyRecording>(std::move(recording)), done = std::move(done)] {
            return [this, offered, done, found = verification::verify(*offered, {verifications_.cancellation()})] {
                const Import result{found.fault ? Import::Outcome::refused : enter_imported(*offered), found};
                if (!verifications_.cancellation().stop_requested()) done(result);
            };
        });
}

Import::Outcome ReplayStore::enter_imported(const AnyRecording& recording) {
    const replay::Summary summary = summary_of(recording);
    if (!replay::earns_a_row(summary)) return Import::Outcome::unranked;
    const replay::ScoreRow row = row_of(summary);
    replay::HighScores trial = scores_.scores();
    if (const auto known = trial.row_of(row.game);
        known &&
        (known->score >= row.score || known->leaderboard != row.leaderboard || known->seed != row.seed)) {
        if (tell_the_same_result(*known, row)) store(recording);
        return Import::Outcome::known;
    }
    trial.enter(row);
    if (!trial.rank_of(row)) return Import::Outcome::too_low;
    keep(recording);
    return Import::Outcome::entered;
}

void ReplayStore::keep(AnyRecording recording) {
    const replay::Summary summary = summary_of(recording);
    store(std::move(recording));
    if (replay::earns_a_row(summary)) scores_.enter(row_of(summary));
    writes_.post([this, known = scores_.scores()] {
        prune_replays(folder_, known);
        return io::TaskQueue::Completion{};
    });
}

void ReplayStore::store(AnyRecording recording) {
    const replay::Summary summary = summary_of(recording);
    const std::string file = file_for(summary);
    SharedRecording& unsaved = unsaved_[file];
    if (unsaved && summary_of(*unsaved).claim.score > summary.claim.score) return;
    unsaved = std::make_shared<const AnyRecording>(std::move(recording));
    checks_.erase(summary.metadata.game);
    post_write(file, unsaved);
}

void ReplayStore::rename(replay::GameId game, const std::string& name) {
    for (const std::string& file : replay_files(game)) {
        if (const auto unsaved = unsaved_.find(file); unsaved != unsaved_.end()) {
            AnyRecording renamed = *unsaved->second;
            metadata_of(renamed).name = name;
            store(std::move(renamed));
        } else if (folder_.holds(file)) {
            writes_.post([this, file, name] {
                const io::FolderLock lock = folder_.lock_for_writing();
                if (auto recording = load(file)) {
                    metadata_of(*recording).name = name;
                    folder_.store(file, formats::replay_text(*recording));
                }
                return io::TaskQueue::Completion{};
            });
        }
    }
}

void ReplayStore::write_unsaved() {
    for (const auto& [file, recording] : unsaved_) post_write(file, recording);
}

void ReplayStore::post_write(const std::string& file, const SharedRecording& recording) {
    writes_.post([this, file, recording]() -> io::TaskQueue::Completion {
        if (!write(file, *recording)) return {};
        return [this, recording] {
            std::erase_if(unsaved_, [&](const auto& entry) { return entry.second == recording; });
        };
    });
}

std::optional<AnyRecording> ReplayStore::load(std::string_view file) {
    return folder_.load(file, [](const io::Path& path) {
        return formats::parse_replay(io::read_text(path, largest_game_file));
    });
}

bool ReplayStore::write(std::string_view file, const AnyRecording& recording) {
    const std::string text = formats::replay_text(recording);
    const io::FolderLock lock = folder_.lock_for_writing();
    const auto stored = folder_.load(file, read_replay_header);
    return (stored && stored->summary.claim.score > summary_of(recording).claim.score) ||
           folder_.store(file, text);
}

}
