#include "voxel_tanks/game/defense/defense_picking.hpp"

namespace vt::game {
namespace {

constexpr float touch_reach = 2.7F * scene::tile_voxels;
constexpr float half_a_pad = defense::cell_tiles * scene::tile_voxels / 2;

float ground_distance(Point point, scene::Vec3 spot) {
    const scene::Vec3 offset = scene::position_of(point) - spot;
    return std::hypot(offset.x, offset.y);
}

}

std::optional<defense::PadId> pad_near(const defense::State& state, scene::Vec3 spot) {
    const auto distance = [&](const defense::Pad& pad) { return ground_distance(centre_of(pad.cell), spot); };
    const defense::Pad nearest = std::ranges::min(state.build_state.pads, {}, distance);
    return distance(nearest) <= touch_reach ? std::optional{nearest.id} : std::nullopt;
}

std::optional<defense::SpawnGroup> attacker_near(const defense::State& state, const defense::Rules& rules,
                                                 scene::Vec3 spot) {
    const auto distance = [&](const defense::Attacker& one) { return ground_distance(one.position, spot); };
    const auto nearest = std::ranges::min_element(state.attackers, {}, distance);
    if (nearest == state.attackers.end() || distance(*nearest) > touch_reach) return std::nullopt;
    if (const auto pad = pad_near(state, spot)) {
        const float to_pad = ground_distance(centre_of(state.build_state.pad(*pad).cell), spot);
        if (to_pad <= std::max(half_a_pad, distance(*nearest))) return std::nullopt;
    }
    const auto groups = groups_in_wave(rules, state.wave);
    const auto group =
        std::ranges::find(groups, nearest->spawn.attacker_kind, &defense::SpawnGroup::attacker_kind);
    return group == groups.end() ? std::nullopt : std::optional{*group};
}

int previewed_wave(const defense::State& state) {
    return state.wave + (state.phase == defense::Phase::wave ? 1 : 0);
}

std::vector<defense::SpawnGroup> groups_in_wave(const defense::Rules& rules, int wave) {
    std::vector<defense::SpawnGroup> groups;
    for (const defense::SpawnGroup& group : spawn_groups_of(rules, wave))
        if (group.count > 0) groups.push_back(group);
    return groups;
}

std::vector<defense::SpawnGroup> groups_in_sight(const defense::State& state, const defense::Rules& rules) {
    std::vector<defense::SpawnGroup> groups;
    for (int wave = state.wave; wave <= previewed_wave(state); ++wave)
        std::ranges::copy(groups_in_wave(rules, wave), std::back_inserter(groups));
    return groups;
}

}
