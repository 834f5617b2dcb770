#include "voxel_tanks/defense/state.hpp"

namespace vt::defense {

State new_game(const Setup& setup, const Rules& rules, const Board& board) {
    State state{.road = board.road,
                .build_state = {.gold = rules.starting_gold, .clearing_price = rules.first_clearing},
                .wave = setup.first_wave,
                .lives = rules.lives};
    std::vector<Pad>& pads = state.build_state.pads;
    for (const Cell cell : board.open_pads) pads.push_back({static_cast<PadId>(pads.size()), cell, false});
    for (const Cell cell : board.buried_pads) pads.push_back({static_cast<PadId>(pads.size()), cell, true});
    for (int skipped = 1; skipped < setup.first_wave; ++skipped)
        state.build_state.gold += wave_gold(rules, skipped);
    return state;
}

Length reach_of(const Rules& rules, const Tower& tower) {
    return range_units(range_of(rules, tower.kind, tower.level));
}

}
