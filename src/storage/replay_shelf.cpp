#include "voxel_tanks/storage/replay_shelf.hpp"

#include <algorithm>

#include "pruning.hpp"
#include "shelf_names.hpp"

namespace vt::storage {
namespace {

using replay::AnyRecording;

std::string file_for(const replay::Summary& summary) {
    return replay_file(summary.table.mode, summary.signature.game,
                       summary.practice ? Standing::practice : Standing::ranked);
}

std::string file_for(const ScoreRow& row) {
    return replay_file(row.table.mode, row.game, Standing::ranked);
}

bool tell_the_same_result(const ScoreRow& one, const ScoreRow& other) {
    const auto result = [](const ScoreRow& row) {
        return std::tie(row.game, row.table, row.score, row.stage, row.seed);
    };
    return result(one) == result(other);
}

Badge badge_earned(const ScoreRow& row, const AnyRecording& recording, const replay::AuditTerms& terms) {
    const replay::Summary summary = summary_of(recording);
    if (summary.practice || !tell_the_same_result(row, row_of(summary))) return Badge::failed;
    const replay::Audit found = audit(recording, terms);
    if (found.fault) return Badge::failed;
    return found.older ? Badge::older : Badge::verified;
}

}

Badge check_row(const ScoreRow& row, const Path& data_folder, const replay::AuditTerms& terms) {
    try {
        return badge_earned(row, parse_replay(read_text(data_folder / file_for(row), largest_game_file)),
                            terms);
    } catch (const FileTrouble&) {
        return Badge::missing;
    } catch (const NewerVersion&) {
        return Badge::missing;
    } catch (const BadInput&) {
        return Badge::failed;
    }
}

Badge ReplayShelf::badge_of(const ScoreRow& row) {
    std::shared_ptr<Check>& check = checks_[row.game];
    if (!check || !tell_the_same_result(check->row, row)) check = start_check(row);
    return check->badge;
}

std::shared_ptr<ReplayShelf::Check> ReplayShelf::start_check(const ScoreRow& row) {
    const auto found = unsaved_.find(file_for(row));
    const SharedRecording unsaved = found == unsaved_.end() ? nullptr : found->second;
    if (!unsaved && !folder_.holds(file_for(row))) return std::make_shared<Check>(Check{row, Badge::missing});
    auto check = std::make_shared<Check>(Check{row});
    audits_.post([this, row, unsaved, check]() -> Errands::Completion {
        const replay::AuditTerms terms{audits_.cancellation()};
        if (terms.stop.stop_requested()) return {};
        const Badge badge =
            unsaved ? badge_earned(row, *unsaved, terms) : check_row(row, *folder_.path(), terms);
        return [check, badge] { check->badge = badge; };
    });
    return check;
}

std::optional<AnyRecording> ReplayShelf::open(GameId game) {
    for (const std::string& file : replay_files(game)) {
        if (const auto unsaved = unsaved_.find(file); unsaved != unsaved_.end()) return *unsaved->second;
        if (auto recording = load(file)) return recording;
    }
    checks_.erase(game);
    return std::nullopt;
}

std::optional<Path> ReplayShelf::file_of(GameId game) const {
    for (const std::string& file : replay_files(game))
        if (folder_.path() && (unsaved_.contains(file) || folder_.holds(file)))
            return folder_.path_to(file).make_preferred();
    return std::nullopt;
}

void ReplayShelf::import(AnyRecording recording, std::function<void(const Import&)> done) {
    audits_.post(
        [this, offered = std::make_shared<const AnyRecording>(std::move(recording)), done = std::move(done)] {
            return [this, offered, done, found = audit(*offered, {audits_.cancellation()})] {
                const Import result{found.fault ? Import::Outcome::refused : admit(*offered), found};
                if (!audits_.cancellation().stop_requested()) done(result);
            };
        });
}

Import::Outcome ReplayShelf::admit(const AnyRecording& recording) {
    const replay::Summary summary = summary_of(recording);
    if (!earns_a_row(summary)) return Import::Outcome::unranked;
    const ScoreRow row = row_of(summary);
    HighScores trial = scores_.scores();
    if (const auto known = trial.row_of(row.game);
        known && (known->score >= row.score || known->table != row.table || known->seed != row.seed)) {
        if (tell_the_same_result(*known, row)) shelve(recording);
        return Import::Outcome::known;
    }
    trial.enter(row);
    if (!trial.rank_of(row)) return Import::Outcome::too_low;
    keep(recording);
    return Import::Outcome::entered;
}

void ReplayShelf::keep(AnyRecording recording) {
    const replay::Summary summary = summary_of(recording);
    shelve(std::move(recording));
    if (earns_a_row(summary)) scores_.enter(row_of(summary));
    writes_.post([this, known = scores_.scores()] {
        prune_replays(folder_, known);
        return Errands::Completion{};
    });
}

void ReplayShelf::shelve(AnyRecording recording) {
    const replay::Summary summary = summary_of(recording);
    const std::string file = file_for(summary);
    SharedRecording& unsaved = unsaved_[file];
    if (unsaved && summary_of(*unsaved).claim.score > summary.claim.score) return;
    unsaved = std::make_shared<const AnyRecording>(std::move(recording));
    checks_.erase(summary.signature.game);
    post_write(file, unsaved);
}

void ReplayShelf::rename(GameId game, const std::string& name) {
    for (const std::string& file : replay_files(game)) {
        if (const auto unsaved = unsaved_.find(file); unsaved != unsaved_.end()) {
            AnyRecording renamed = *unsaved->second;
            signature_of(renamed).name = name;
            shelve(std::move(renamed));
        } else if (folder_.holds(file)) {
            writes_.post([this, file, name] {
                const FolderLock lock = folder_.lock_for_writing();
                if (auto recording = load(file)) {
                    signature_of(*recording).name = name;
                    folder_.store(file, replay_text(*recording));
                }
                return Errands::Completion{};
            });
        }
    }
}

void ReplayShelf::write_unsaved() {
    for (const auto& [file, recording] : unsaved_) post_write(file, recording);
}

void ReplayShelf::post_write(const std::string& file, const SharedRecording& recording) {
    writes_.post([this, file, recording]() -> Errands::Completion {
        if (!write(file, *recording)) return {};
        return [this, recording] {
            std::erase_if(unsaved_, [&](const auto& entry) { return entry.second == recording; });
        };
    });
}

std::optional<AnyRecording> ReplayShelf::load(std::string_view file) {
    return folder_.load(file,
                        [](const Path& path) { return parse_replay(read_text(path, largest_game_file)); });
}

bool ReplayShelf::write(std::string_view file, const AnyRecording& recording) {
    const std::string text = replay_text(recording);
    const FolderLock lock = folder_.lock_for_writing();
    const auto stored = folder_.load(file, read_replay_heading);
    return (stored && stored->summary.claim.score > summary_of(recording).claim.score) ||
           folder_.store(file, text);
}

}
