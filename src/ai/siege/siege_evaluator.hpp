#pragma once

#include "voxel_tanks/siege/state.hpp"

namespace vt::ai {

class SiegeEvaluator {
public:
    SiegeEvaluator(const siege::State& state, const siege::Rules& rules);

    std::int64_t strength_of(std::span<const defense::Pad> pads) const;

private:
    struct Support;

    std::vector<Support> support_along_road(std::span<const defense::Pad> pads,
                                            std::span<const defense::Weapon> weapons) const;
    int own_effect_percent(const defense::Pad& pad, const defense::Weapon& weapon,
                           defense::AttackerKind threat) const;
    std::int64_t worth_of_lines(std::span<const defense::Pad> pads,
                                std::span<const defense::Weapon> weapons) const;
    int first_cell_covered_by(const defense::Pad& pad) const;
    bool covers(const defense::Pad& pad, std::size_t cell) const;

    const defense::Road& road_;
    defense::Rules site_;
    std::vector<std::vector<defense::PadId>> lines_;
    std::vector<int> road_cells_in_line_;
};

}
