#pragma once

#include "voxel_tanks/defense/state.hpp"
#include "voxel_tanks/scene/common/scene_renderer.hpp"

namespace vt::game {

std::optional<defense::PadId> pad_near(const defense::State& state, scene::Vec3 spot);
std::optional<defense::SpawnGroup> attacker_near(const defense::State& state, const defense::Rules& rules,
                                                 scene::Vec3 spot);

int previewed_wave(const defense::State& state);
std::vector<defense::SpawnGroup> groups_in_wave(const defense::Rules& rules, int wave);
std::vector<defense::SpawnGroup> groups_in_sight(const defense::State& state, const defense::Rules& rules);

template <class Item>
std::optional<Item> item_after(const std::vector<Item>& items, const std::optional<Item>& current) {
    const auto found = current ? std::ranges::find(items, *current) : items.end();
    const auto next = found == items.end() ? items.begin() : std::next(found);
    return next == items.end() ? std::nullopt : std::optional{*next};
}

}
