#include "pruning.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "../maps/map_names.hpp"
#include "file_names.hpp"
#include "voxel_tanks/profile/games/replay_store.hpp"
#include "voxel_tanks/profile/maps/map_store.hpp"

namespace vt::profile {
namespace {

bool is_written_by_us(std::string_view subfolder, const std::string& name) {
    if (subfolder.empty())
        return (name.starts_with("scores.") || name.starts_with("settings.")) && name.ends_with(".json");
    if (subfolder.starts_with(maps_folder)) return in_lower_case(name).ends_with(".txt");
    const std::string file = fmt::format("{}/{}", subfolder, name);
    return is_save_file(file) || is_replay_file(file) || is_pending_file(file);
}

void remove_temporary_files_in(DataFolder& folder, std::string_view subfolder) {
    for (const std::filesystem::directory_entry& entry : io::list_folder(folder.path_to(subfolder))) {
        std::error_code ignored;
        if (entry.path().extension() == io::temporary_extension && entry.is_regular_file(ignored) &&
            is_written_by_us(subfolder, io::display_name(entry.path().stem())))
            folder.remove(io::display_name(io::path_of(subfolder) / entry.path().filename()));
    }
}

std::set<std::string> replays_needed_by(std::initializer_list<replay::HighScores> tables) {
    std::set<std::string> needed;
    for (const replay::HighScores& scores : tables)
        for (const replay::ScoreRow& row : scores.rows())
            needed.insert(replay_file(row.leaderboard.mode, row.game, Ranking::ranked));
    return needed;
}

}

void remove_temporary_files(DataFolder& folder) {
    const io::FolderLock lock = folder.lock_for_reading();
    if (!lock.is_held()) return;
    for (const std::string_view subfolder :
         {std::string_view(), saves_folder, replays_folder, pending_folder, maps_folder, removed_maps_folder})
        remove_temporary_files_in(folder, subfolder);
}

void prune_replays(DataFolder& folder, const replay::HighScores& known) {
    const io::FolderLock lock = folder.lock_for_reading();
    const std::optional<replay::HighScores> stored = undamaged_scores_in(folder);
    if (!lock.is_held() || !stored) return;
    const std::set<std::string> needed = replays_needed_by({known, *stored});
    std::size_t spares = 0;
    for (const std::string& file : newest_first(folder, replays_folder))
        if (is_replay_file(file) && !needed.contains(file) && ++spares > spare_replays &&
            folder.load(file, read_replay_header))
            folder.remove(file);
}

}
