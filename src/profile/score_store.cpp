#include "voxel_tanks/profile/score_store.hpp"

#include <fmt/format.h>

namespace vt::profile {
namespace {

constexpr std::string_view scores_file = "scores.json";
constexpr std::string_view first_damaged_scores_file = "scores.damaged-1.json";

}

ScoreStore::ScoreStore(DataFolder& folder, io::TaskQueue& writes) : folder_(folder), writes_(writes) {
    const io::FolderLock lock = folder_.lock_for_reading();
    adopt(load().value_or(replay::HighScores{}));
}

void ScoreStore::enter(const replay::ScoreRow& row) {
    scores_.enter(row);
    unsaved_.push_back(row);
    write_unsaved();
}

void ScoreStore::write_unsaved() {
    if (unsaved_.empty()) return;
    writes_.post([this, rows = unsaved_, known = scores_]() -> io::TaskQueue::Completion {
        const io::FolderLock lock = folder_.lock_for_writing();
        replay::HighScores stored = load().value_or(replay::HighScores{});
        for (const replay::ScoreRow& row : known.rows())
            if (!stored.row_of(row.game)) stored.enter(row);
        for (const replay::ScoreRow& row : rows) stored.enter(row);
        if (!folder_.store(scores_file, formats::scores_text(stored))) return {};
        return [this, rows, stored] {
            unsaved_.erase(unsaved_.begin(), std::ranges::find_if(unsaved_, [&](const replay::ScoreRow& row) {
                               return std::ranges::count(rows, row) == 0;
                           }));
            adopt(stored);
        };
    });
}

std::optional<replay::HighScores> ScoreStore::load() {
    return folder_.load_and_repair(scores_file, formats::parse_scores, formats::scores_text);
}

void ScoreStore::adopt(replay::HighScores stored) {
    scores_ = std::move(stored);
    for (const replay::ScoreRow& row : unsaved_) scores_.enter(row);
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
        return read_scores(*folder.path());
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}
