#pragma once

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/core/edition.hpp"

namespace vt::battle {

inline constexpr Edition current_campaign_edition{3};
inline constexpr int missions_in_chapter = 6;
inline constexpr int mission_count = missions_in_chapter * static_cast<int>(count_of<Biome>);

enum class MissionNumber : int {};

inline constexpr MissionNumber own_mission{0};
inline constexpr MissionNumber first_mission{1};
inline constexpr MissionNumber last_mission{mission_count};

constexpr int number_of(MissionNumber mission) {
    return static_cast<int>(mission);
}

constexpr MissionNumber mission_after(MissionNumber mission, int steps = 1) {
    return MissionNumber{number_of(mission) + steps};
}

constexpr bool ends_chapter(MissionNumber mission) {
    return mission != own_mission && number_of(mission) % missions_in_chapter == 0;
}

constexpr Biome chapter_of(MissionNumber mission) {
    return stepped(Biome::meadow, (number_of(mission) - 1) / missions_in_chapter);
}

inline constexpr auto all_missions = [] {
    std::array<MissionNumber, mission_count> missions{};
    for (int number = 0; MissionNumber & mission : missions) mission = MissionNumber{++number};
    return missions;
}();

struct MissionSetup {
    Seed seed = 0;
    Difficulty difficulty = Difficulty::normal;
    int players = 1;
    MissionNumber number = first_mission;
    std::optional<Map> custom_map;
    bool was_locked = false;
};

std::optional<Rules> campaign_rules(Edition edition, Difficulty difficulty);
const Rules& campaign_rules();

const Map& campaign_map(MissionNumber mission, Edition edition = current_campaign_edition);
MissionSetup setup_for(MissionNumber mission, Seed seed, int players = 1);
MissionSetup setup_for(const Map& own_map, Seed seed, int players = 1);
Map map_of_mission(const MissionSetup& setup, Edition edition);
State open_mission(const MissionSetup& setup, const Rules& rules, const Map& map);

}
