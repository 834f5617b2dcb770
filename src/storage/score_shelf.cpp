#include "voxel_tanks/storage/score_shelf.hpp"

namespace vt::storage {
namespace {

constexpr std::string_view scores_file = "scores.json";
constexpr std::string_view first_damaged_scores_file = "scores.damaged-1.json";

}

ScoreShelf::ScoreShelf(DataFolder& folder, Errands& writes) : folder_(folder), writes_(writes) {
    const FolderLock lock = folder_.lock_for_reading();
    adopt(load().value_or(HighScores{}));
}

void ScoreShelf::enter(const ScoreRow& row) {
    scores_.enter(row);
    unsaved_.push_back(row);
    write_unsaved();
}

void ScoreShelf::write_unsaved() {
    if (unsaved_.empty()) return;
    writes_.post([this, rows = unsaved_, known = scores_]() -> Errands::Completion {
        const FolderLock lock = folder_.lock_for_writing();
        HighScores stored = load().value_or(HighScores{});
        for (const ScoreRow& row : known.rows())
            if (!stored.row_of(row.game)) stored.enter(row);
        for (const ScoreRow& row : rows) stored.enter(row);
        if (!folder_.store(scores_file, scores_text(stored))) return {};
        return [this, rows, stored] {
            unsaved_.erase(unsaved_.begin(), std::ranges::find_if(unsaved_, [&](const ScoreRow& row) {
                               return std::ranges::count(rows, row) == 0;
                           }));
            adopt(stored);
        };
    });
}

std::optional<HighScores> ScoreShelf::load() {
    return folder_.load_and_mend(scores_file, parse_scores, scores_text);
}

void ScoreShelf::adopt(HighScores stored) {
    scores_ = std::move(stored);
    for (const ScoreRow& row : unsaved_) scores_.enter(row);
}

HighScores read_scores(const Path& folder) {
    if (is_absent(folder / scores_file)) return {};
    return read_as(folder / scores_file, largest_profile_file, [](std::string_view text) {
        Rescued<HighScores> rescued = parse_scores(text);
        if (rescued.damage) throw BadInput(*rescued.damage);
        return std::move(rescued.value);
    });
}

std::optional<HighScores> undamaged_scores_in(const DataFolder& folder) {
    if (!folder.path() || folder.holds(first_damaged_scores_file)) return std::nullopt;
    try {
        return read_scores(*folder.path());
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}
