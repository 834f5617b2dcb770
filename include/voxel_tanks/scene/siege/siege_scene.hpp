#pragma once

#include "voxel_tanks/scene/battle/battle_scene.hpp"
#include "voxel_tanks/scene/defense/defense_scene.hpp"
#include "voxel_tanks/scene/siege/shot_highlight.hpp"

namespace vt::scene {

struct SiegeScene {
    const siege::Rules& rules;
    DefenseScene site;
    TankScene tank;
    bool shows_aim_line = true;
    ShotHighlight shot;
};

SiegeScene scene_for(Sprites& sprites, const EffectPresets& presets, const siege::State& state,
                     const siege::Rules& rules, const defense::Rules& site_rules);
void cut_to(SiegeScene& scene, const siege::State& state);
void animate(SiegeScene& scene, const siege::State& state, const siege::Events& events,
             ViewSettings view_settings);
void draw(ui::DrawList& list, SiegeScene& scene, const siege::State& state, const PlacementState& placement,
          Rect window, Camera camera, float ticks_back);
std::optional<sound::Cue> cue_for(const siege::State& state, const siege::Event& event);

StyledModel emblem_of(const voxel::Library& library, siege::Pact pact);
StyledModel emblem_of(const voxel::Library& library, siege::Trait trait);
void check_siege_art(const voxel::Library& library);

}
