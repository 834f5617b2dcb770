#pragma once

#include <optional>
#include <vector>

#include "voxel_tanks/battle/events.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/scene/common/emitters.hpp"
#include "voxel_tanks/scene/terrain/field_view.hpp"

namespace vt::scene {

struct ViewSettings {
    Paint paint = Paint::cyan;
    bool full_motion = true;
    bool aim_line = true;
    Paint second_paint = Paint::pink;
    HullShape hull = HullShape::standard;
    bool points_out_players = true;

    Paint paint_of(battle::TankId player) const {
        return player == battle::first_player ? paint : second_paint;
    }
    Colour colour_of(const battle::Tank& tank) const {
        return scene::colour_of(tank.kind, paint_of(tank.id));
    }
};

struct TankPose {
    battle::TankKind kind{};
    TankModels models{};
    Vec3 before;
    Vec3 now;
    float turns = 0;
    float recoil = 0;
    float odometer = 0;
    float muddiness = 0;
    Ticks since_spawn{};
    Ticks since_alert{};
    Vec3 last_shot_from;
    Direction last_shot_direction{};
    float opacity = 1;
};

struct KillerMarker {
    battle::TankId tank{};
    Vec3 shot_from;
    Direction shot_direction{};
    float shot_length = 0;
    battle::Cause cause = battle::Cause::shell;
    Lifetime life{ticks(2500ms)};
};

struct TankScene {
    Sprites& sprites;
    const EffectPresets& presets;
    const battle::Rules& rules;
    ViewSettings view_settings;
    Landscape landscape;
    Effects effects;
    std::vector<TankPose> poses;
    std::vector<KillerMarker> killer_markers;
    TerrainGrid terrain_before;
    Ticks clock{};

    void play(EffectId effect, const EffectParameters& parameters) {
        emit(effects, presets[effect], parameters);
    }
};

struct BattleScene : TankScene {
    FieldView field;
};

BattleScene scene_for(Sprites& sprites, const EffectPresets& presets, const battle::State& state,
                      const battle::Rules& rules, Biome biome);
void cut_to(TankScene& scene, const battle::State& state);
void animate_tanks(TankScene& scene, const battle::State& state, const battle::Events& events);
void animate(BattleScene& scene, const battle::State& state, const battle::Events& events);
void draw(ui::DrawList& list, BattleScene& scene, const battle::State& state, Rect window, Camera camera,
          float between_ticks);

}
