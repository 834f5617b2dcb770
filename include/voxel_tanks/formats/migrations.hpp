#pragma once

#include <array>

#include "voxel_tanks/formats/format.hpp"

namespace vt::formats {
namespace migrations {

void add_checksum_version(Json& game);
void add_pace(Json& game);
void add_start_placement(Json& game);
void turn_mix_into_roster(Json& game);
void state_implicit_battle_rules(Json& game);
void give_each_attacker_its_lives_taken(Json& game);
void state_implicit_defense_rules(Json& game);

void add_players_and_edition(Json& scores);
inline void allow_campaign_rows(Json&) {}

inline constexpr std::array of_games{
    Migration{2, add_checksum_version},         Migration{2, turn_mix_into_roster},
    Migration{2, state_implicit_battle_rules},  Migration{2, give_each_attacker_its_lives_taken},
    Migration{2, state_implicit_defense_rules}, Migration{2, add_pace},
    Migration{2, add_start_placement},
};

inline constexpr std::array of_scores{
    Migration{2, add_players_and_edition},
    Migration{3, allow_campaign_rows},
};

}

inline constexpr Format replay_format{"voxel-tanks-replay", migrations::of_games};
inline constexpr Format save_format{"voxel-tanks-save", migrations::of_games};
inline constexpr Format scores_format{"voxel-tanks-scores", migrations::of_scores};

}
