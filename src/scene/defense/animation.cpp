#include "event_effects.hpp"
#include "positions.hpp"

namespace vt::scene {
namespace {

constexpr float turret_smoothing = 0.3F;
constexpr float turret_recoil_recovery = 0.1F;
constexpr float turret_bounce_rate = 0.07F;

void smoke_damaged_base(DefenseScene& scene, const defense::State& state) {
    const int lives_lost = scene.rules.lives - state.lives;
    if (scene.effects.random.below(scene.rules.lives) < lives_lost)
        scene.play(EffectId::damage_smoke, {.at = base_position(state), .clock = scene.clock});
}

void update_turret(TurretPose& pose) {
    pose.turns += std::remainder(pose.wanted_turns - pose.turns, 1.0F) * turret_smoothing;
    pose.recoil = std::max(0.0F, pose.recoil - turret_recoil_recovery);
    pose.bounce = std::max(0.0F, pose.bounce - turret_bounce_rate);
}

}

void animate(DefenseScene& scene, const defense::State& state, const defense::Events& events) {
    scene.clock += one_tick;
    advance(scene.effects);
    advance_lifetimes(scene.tracers);
    smoke_damaged_base(scene, state);
    for (const defense::Hazard& hazard : state.hazards)
        if (hazard.kind == defense::HazardKind::fire)
            scene.play(EffectId::fire_burns, {.at = position_of(state.road.point_at(hazard.place)),
                                              .turns = turns_of(state.road.heading_at(hazard.place)),
                                              .clock = scene.clock});
    for (const defense::Event& event : events) play_effects_for(scene, state, event);
    std::ranges::for_each(scene.turrets, update_turret);
}

}
