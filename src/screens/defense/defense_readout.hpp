#pragma once

#include "voxel_tanks/defense/damage_ledger.hpp"
#include "voxel_tanks/scene/defense/art.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::screens {

struct DefenseReadout {
    const ui::Texts& texts;
    const defense::State& state;
    const defense::Rules& rules;
    const scene::DefenseArt& art;
    const defense::DamageLedger& ledger;
    std::optional<int> last_wave;
};

}
