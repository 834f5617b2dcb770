#pragma once

#include "voxel_tanks/defense/events.hpp"
#include "voxel_tanks/scene/common/emitters.hpp"
#include "voxel_tanks/scene/defense/art.hpp"
#include "voxel_tanks/scene/defense/attacker_stacks.hpp"
#include "voxel_tanks/scene/defense/site_view.hpp"
#include "voxel_tanks/sound/cues.hpp"

namespace vt::scene {

struct TurretPose {
    float turns = 0.5F;
    float wanted_turns = 0.5F;
    float recoil = 0;
    float bounce = 0;
};

struct Tracer {
    Vec3 from;
    Vec3 to;
    defense::TowerKind kind{};
    int rank = 0;
    Lifetime life;
    std::optional<defense::Branch> branch;
};

struct DefenseScene {
    Sprites& sprites;
    const EffectPresets& presets;
    const defense::Rules& rules;
    DefenseArt art;
    SiteView site;
    Effects effects;
    std::vector<TurretPose> turrets;
    std::vector<Tracer> tracers;
    AttackerStacker stacker;
    bool full_motion = true;
    Ticks clock{};

    void play(EffectId effect, const EffectParameters& parameters) {
        emit(effects, presets[effect], parameters);
    }
};

struct PlacementState {
    std::optional<defense::PadId> cursor;
    std::optional<defense::PadId> selected;
    std::optional<defense::Tower> held;
    std::optional<defense::PadId> held_from;
    std::optional<Vec3> carried_at;
    std::optional<defense::PadId> target;
    std::optional<defense::Tower> result;
    bool affordable = true;
};

DefenseScene scene_for(Sprites& sprites, const EffectPresets& presets, const defense::State& state,
                       const defense::Rules& rules, Seed seed, const SiteFeatures& features = {});
void cut_to(DefenseScene& scene);
void animate(DefenseScene& scene, const defense::State& state, const defense::Events& events);
void draw(ui::DrawList& list, DefenseScene& scene, const defense::State& state,
          const PlacementState& placement, Rect window, Camera camera, float ticks_back);
std::optional<sound::Cue> cue_for(const defense::State& state, const defense::Event& event);

}
