#include "pruning.hpp"

#include <algorithm>

#include "shelf_names.hpp"
#include "voxel_tanks/storage/replay_shelf.hpp"

namespace vt::storage {
namespace {

bool is_named_by_us(const std::string& file) {
    const auto game = game_named_in(file);
    return game && std::ranges::count(replay_files(*game), file) > 0;
}

std::set<std::string> replays_needed_by(std::initializer_list<HighScores> tables) {
    std::set<std::string> needed;
    for (const HighScores& scores : tables)
        for (const ScoreRow& row : scores.rows())
            needed.insert(replay_file(row.table.mode, row.game, Standing::ranked));
    return needed;
}

}

void prune_replays(DataFolder& folder, const HighScores& known) {
    const FolderLock lock = folder.lock_for_reading();
    const std::optional<HighScores> stored = undamaged_scores_in(folder);
    if (!stored) return;
    const std::set<std::string> needed = replays_needed_by({known, *stored});
    std::size_t spares = 0;
    for (const std::string& file : newest_first(folder, replays_shelf))
        if (is_named_by_us(file) && !needed.contains(file) && ++spares > spare_replays &&
            folder.load(file, read_replay_heading))
            folder.remove(file);
}

}
