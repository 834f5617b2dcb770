#pragma once

#include <set>
#include <tuple>
#include <vector>

#include "voxel_tanks/defense/state.hpp"
#include "voxel_tanks/scene/defense/art.hpp"

namespace vt::scene {

struct AttackerStack {
    const defense::Attacker* leader = nullptr;
    Length aside = 0;
    int count = 0;
    defense::Health health = 0;
};

class AttackerStacker {
public:
    std::vector<AttackerStack> stacks_of(const defense::State& state, const defense::Rules& rules,
                                         const DefenseArt& art);

private:
    using Identity = std::tuple<int, Length, Length>;

    static Identity identity_of(const defense::Attacker& attacker);

    std::set<Identity> leaders_;
};

}
