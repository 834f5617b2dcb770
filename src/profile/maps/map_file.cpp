#include "voxel_tanks/profile/maps/map_file.hpp"

#include "voxel_tanks/battle/missions/mission_checks.hpp"

namespace vt::profile {
namespace {

std::string text_of_map(const io::Path& file) {
    try {
        return io::read_text(file, largest_map_file);
    } catch (const io::FileError&) {
        throw;
    } catch (const BadInput&) {
        battle::refuse_foreign_format(io::read_beginning(file, largest_map_file));
        throw;
    }
}

}

battle::ParsedMap read_map_with_notes(const io::Path& file, int players, int enemies) {
    try {
        battle::ParsedMap parsed = battle::parse_map_with_notes(text_of_map(file));
        if (!parsed.map.mission) battle::with_starts(parsed.map, players, enemies);
        return parsed;
    } catch (const BadInput& problem) {
        throw BadInput(io::display_name(file) + ": " + problem.what());
    }
}

battle::Map read_mission(const io::Path& file) {
    battle::Map map = read_map_with_notes(file, 1, 1).map;
    try {
        require_playable_mission(map);
    } catch (const BadInput& problem) {
        throw BadInput(io::display_name(file) + ": " + problem.what());
    }
    return map;
}

}
