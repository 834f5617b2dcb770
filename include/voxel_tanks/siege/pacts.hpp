#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::siege {

enum class Pact : std::uint8_t {
    second_gate,
    flood,
    kinship,
    long_barrels,
    overcharge,
    hydropower,
    quarry,
    ramparts,
    high_ground,
    market,
    ram,
    minefield
};

constexpr auto names_of(Pact) {
    return name_list("second_gate", "flood", "kinship", "long_barrels", "overcharge", "hydropower", "quarry",
                     "ramparts", "high_ground", "market", "ram", "minefield");
}

enum class BoardChange : std::uint8_t {
    none,
    open_second_gate,
    flood_bend,
    dry_road,
    dig_ponds,
    clear_rubble,
    bury_last_pads,
    raise_pads,
    bury_first_pads,
    spread_mud
};

constexpr auto names_of(BoardChange) {
    return name_list("none", "open_second_gate", "flood_bend", "dry_road", "dig_ponds", "clear_rubble",
                     "bury_last_pads", "raise_pads", "bury_first_pads", "spread_mud");
}

struct PactTerms {
    BoardChange board_change = BoardChange::none;
    int gold_percent = 0;
    int price_percent = 0;
    int range = 0;
    int speed_percent = 0;
    int lent_percent = 0;
    int recharge_percent = 0;
    int lives = 0;
    int boss_traits = 0;
    int mines = 0;
    int ram_percent = 0;
    Ticks rest_after_lending{};
    bool shares_branches = false;
};

}
