#pragma once

#include <optional>
#include <vector>

#include "voxel_tanks/battle/events.hpp"
#include "voxel_tanks/scene/effects.hpp"
#include "voxel_tanks/scene/field_view.hpp"
#include "voxel_tanks/scene/tank_art.hpp"

namespace vt::scene {

struct Presentation {
    Paint paint = Paint::cyan;
    bool full_motion = true;
    bool aim_line = true;
    bool marks_player = true;
    Paint second_paint = Paint::pink;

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
    Spot before;
    Spot now;
    float hull_turns = 0;
    float turret_turns = 0;
    float recoil = 0;
    float odometer = 0;
    float muddiness = 0;
    Ticks since_spawn{};
    Ticks since_alert{};
};

struct Culprit {
    battle::TankId tank{};
    Spot victim;
    Lifetime life{ticks(2500ms)};
};

struct BattleScene {
    Sprites& sprites;
    const battle::Rules& rules;
    Presentation presentation;
    FieldView field;
    Effects effects;
    std::vector<TankPose> poses;
    std::vector<Culprit> culprits;
    Ticks clock{};
};

BattleScene scene_for(Sprites& sprites, const battle::State& state, const battle::Rules& rules, Land land);
void animate(BattleScene& scene, const battle::State& state, const battle::Events& events);
void draw(ui::DrawList& list, BattleScene& scene, const battle::State& state, Camera camera,
          float between_ticks);

}
