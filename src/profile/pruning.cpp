#include "pruning.hpp"

#include <algorithm>

#include "file_names.hpp"
#include "voxel_tanks/profile/replay_store.hpp"

namespace vt::profile {
namespace {

bool is_named_by_us(const std::string& file) {
    const auto game = game_named_in(file);
    return game && std::ranges::count(replay_files(*game), file) > 0;
}

std::set<std::string> replays_needed_by(std::initializer_list<replay::HighScores> tables) {
    std::set<std::string> needed;
    for (const replay::HighScores& scores : tables)
        for (const replay::ScoreRow& row : scores.rows())
            needed.insert(replay_file(row.leaderboard.mode, row.game, Ranking::ranked));
    return needed;
}

}

void prune_replays(DataFolder& folder, const replay::HighScores& known) {
    const io::FolderLock lock = folder.lock_for_reading();
    const std::optional<replay::HighScores> stored = undamaged_scores_in(folder);
    if (!stored) return;
    const std::set<std::string> needed = replays_needed_by({known, *stored});
    std::size_t spares = 0;
    for (const std::string& file : newest_first(folder, replays_folder))
        if (is_named_by_us(file) && !needed.contains(file) && ++spares > spare_replays &&
            folder.load(file, read_replay_header))
            folder.remove(file);
}

}
