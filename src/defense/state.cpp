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

bool awaits_branch(const Rules& rules, const Tower& tower) {
    return rules.branching &&
           tower.total_rank() < std::min(master_rank, tower.level - rules.branching->first_level + 1);
}

std::optional<PadId> pad_awaiting_branch(const BuildState& build_state, const Rules& rules) {
    for (const Pad& pad : build_state.pads)
        if (pad.tower && awaits_branch(rules, *pad.tower)) return pad.id;
    return std::nullopt;
}

std::vector<Offer> offers_in(const State& state, const Rules& rules) {
    if (rules.sells_only_offers) return state.build_state.offers;
    std::vector<Offer> offers;
    for (const TowerKind kind : tower_kinds(rules))
        offers.push_back({.kind = kind, .price = rules.of(kind).price});
    return offers;
}

Length reach_of(const Rules& rules, const Tower& tower) {
    return range_units(range_of(rules, tower.kind, tower.level));
}

}
