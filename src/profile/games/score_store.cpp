#include "voxel_tanks/profile/games/score_store.hpp"

#include <fmt/format.h>

namespace vt::profile {
namespace {

constexpr std::string_view scores_file = "scores.json";
constexpr std::string_view first_damaged_scores_file = "scores.damaged-1.json";

replay::HighScores load_scores(DataFolder& folder) {
    return folder.load_and_repair(scores_file, formats::parse_scores, formats::scores_text)
        .value_or(replay::HighScores{});
}

}

ScoreStore::ScoreStore(DataFolder& folder, io::TaskQueue& disk) : folder_(folder), disk_(disk) {
    const io::FolderLock lock = folder_.lock_for_reading();
    set_stored(load_scores(folder_));
}

void ScoreStore::enter(const replay::ScoreRow& row) {
    scores_.enter(row);
    unsaved_.push_back(row);
    write_unsaved();
}

void ScoreStore::rename(replay::GameId game, const std::string& name) {
    auto row = scores_.row_of(game);
    if (!row || row->name == name) return;
    row->name = name;
    enter(*row);
}

void ScoreStore::write_unsaved() {
    if (unsaved_.empty()) return;
    disk_.post([this, rows = unsaved_, known = stored_]() -> io::TaskQueue::Completion {
        const io::FolderLock lock = folder_.lock_for_writing();
        const std::optional<replay::HighScores> stored = write_rows(folder_, known, rows);
        if (!stored) return {};
        return [this, rows, stored] {
            unsaved_.erase(unsaved_.begin(), std::ranges::find_if(unsaved_, [&](const replay::ScoreRow& row) {
                               return std::ranges::count(rows, row) == 0;
                           }));
            set_stored(*stored);
        };
    });
}

void ScoreStore::refresh() {
    disk_.post([this] {
        const io::FolderLock lock = folder_.lock_for_reading();
        return [this, found = load_scores(folder_)] {
            replay::HighScores merged = stored_;
            for (const replay::ScoreRow& row : found.rows()) merged.enter(row);
            set_stored(std::move(merged));
        };
    });
}

void ScoreStore::preview(const replay::ScoreRow& row) {
    std::erase_if(previewed_, [&](const replay::ScoreRow& earlier) {
        return earlier.game == row.game && earlier.score <= row.score;
    });
    previewed_.push_back(row);
    scores_.enter(row);
}

void ScoreStore::confirm(const replay::ScoreRow& row, replay::HighScores stored) {
    std::erase(previewed_, row);
    set_stored(std::move(stored));
}

void ScoreStore::set_stored(replay::HighScores stored) {
    scores_ = stored_ = std::move(stored);
    for (const replay::ScoreRow& row : unsaved_) scores_.enter(row);
    for (const replay::ScoreRow& row : previewed_) scores_.enter(row);
}

std::optional<replay::HighScores> write_rows(DataFolder& folder, const replay::HighScores& known,
                                             const std::vector<replay::ScoreRow>& rows) {
    replay::HighScores stored = load_scores(folder);
    for (const replay::ScoreRow& row : known.rows())
        if (!stored.row_of(row.game)) stored.enter(row);
    for (const replay::ScoreRow& row : rows) stored.enter(row);
    if (!folder.store(scores_file, formats::scores_text(stored))) return std::nullopt;
    return stored;
}

ScoreListing list_scores(const io::Path& folder) {
    const io::Path file = folder / scores_file;
    if (io::is_absent(file)) return {};
    return io::read_as(file, largest_profile_file, [&](std::string_view text) {
        formats::Recovered<replay::HighScores> recovered = formats::parse_scores(text);
        if (recovered.damage) throw BadInput(*recovered.problem());
        ScoreListing listing{std::move(recovered.value)};
        if (recovered.encoding_error)
            listing.warning =
                fmt::format("{}: warning: {}", io::display_name(file), *recovered.encoding_error);
        return listing;
    });
}

replay::HighScores read_scores(const io::Path& folder) {
    ScoreListing listing = list_scores(folder);
    if (listing.warning) throw BadEncoding(*listing.warning);
    return std::move(listing.scores);
}

std::optional<replay::HighScores> undamaged_scores_in(const DataFolder& folder) {
    if (!folder.path() || folder.holds(first_damaged_scores_file)) return std::nullopt;
    try {
        io::require_regular_file(folder.path_to(scores_file));
        return read_scores(*folder.path());
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}
