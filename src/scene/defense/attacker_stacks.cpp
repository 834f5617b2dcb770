#include "voxel_tanks/scene/defense/attacker_stacks.hpp"

#include <algorithm>
#include <map>

#include "voxel_tanks/scene/common/scene_renderer.hpp"

namespace vt::scene {
namespace {

constexpr Length lane_offset = tile_length * 3 / 4;
constexpr int gap_voxels = 4;
constexpr int boss_gap_voxels = 26;
constexpr int closest_percent = 75;

class StackGroup {
public:
    explicit StackGroup(Length room) : room_(room) {}

    void keep_leader(const AttackerStack& stack) { lead_if_clear(stack, room_ * closest_percent / 100); }

    void add(const AttackerStack& alone) {
        lead_if_clear(alone, room_);
        AttackerStack& stack = nearest_to(alone.leader->travelled)->second;
        ++stack.count;
        stack.health += alone.leader->health;
    }

    const std::map<Length, AttackerStack>& stacks() const { return stacks_; }

private:
    std::map<Length, AttackerStack>::iterator nearest_to(Length travelled) {
        const auto ahead = stacks_.lower_bound(travelled);
        if (ahead == stacks_.begin()) return ahead;
        const auto behind = std::prev(ahead);
        return ahead == stacks_.end() || travelled - behind->first < ahead->first - travelled ? behind
                                                                                              : ahead;
    }

    void lead_if_clear(const AttackerStack& stack, Length room) {
        const Length travelled = stack.leader->travelled;
        if (stacks_.empty() || std::abs(nearest_to(travelled)->first - travelled) >= room)
            stacks_.emplace(travelled, stack);
    }

    Length room_;
    std::map<Length, AttackerStack> stacks_;
};

bool uses_two_lanes(const defense::State& state, const defense::Rules& rules) {
    return !defense::is_boss_wave(rules, state.wave) &&
           rules.attacker_spacing * std::ssize(state.spawns) > rules.longest_entry;
}

}

AttackerStacker::Identity AttackerStacker::identity_of(const defense::Attacker& attacker) {
    return {attacker.escort_group, attacker.spawn.ahead, attacker.spawn.aside};
}

std::vector<AttackerStack> AttackerStacker::stacks_of(const defense::State& state,
                                                      const defense::Rules& rules, const DefenseArt& art) {
    const bool two_lanes = uses_two_lanes(state, rules);
    const auto alone = [&](const defense::Attacker& attacker) {
        const Length lane = attacker.spawn.tier % 2 == 0 ? lane_offset : -lane_offset;
        return AttackerStack{&attacker, two_lanes ? lane : attacker.spawn.aside};
    };
    std::map<std::pair<defense::AttackerKind, bool>, StackGroup> groups;
    const auto group_of = [&](const defense::Spawn& spawn) -> StackGroup& {
        const bool right_escort = spawn.attacker_kind == defense::AttackerKind::minion && spawn.aside > 0;
        const int gap = spawn.attacker_kind == defense::AttackerKind::boss ? boss_gap_voxels : gap_voxels;
        const Length room = (art.model_of(spawn.attacker_kind, spawn.tier).depth() + gap) * tile_length /
                            voxel::voxels_per_tile;
        return groups.try_emplace({spawn.attacker_kind, right_escort}, room).first->second;
    };

    for (const defense::Attacker& attacker : state.attackers)
        if (leaders_.contains(identity_of(attacker))) group_of(attacker.spawn).keep_leader(alone(attacker));
    for (const defense::Attacker& attacker : state.attackers) group_of(attacker.spawn).add(alone(attacker));

    std::vector<AttackerStack> stacks;
    leaders_.clear();
    for (const auto& [kind, group] : groups) {
        for (const auto& [travelled, stack] : group.stacks()) {
            stacks.push_back(stack);
            leaders_.insert(identity_of(*stack.leader));
        }
    }
    return stacks;
}

}
