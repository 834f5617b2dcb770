#include "attacker_drawing.hpp"

#include <fmt/format.h>

#include "progress_bar.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"

namespace vt::scene {
namespace {

constexpr float cornering_voxels = 5;
constexpr float gate_depth = 12;
constexpr float bar_clearance = 10;
constexpr float bar_width = 12;
constexpr Vec3 first_mark_offset{-5, 2, 10};
constexpr float mark_spacing = 6;
constexpr float boss_bar_width = 20;
constexpr Vec3 boss_count_offset{10, 9};

Length travelled_by(const DefenseFrame& frame, const defense::Attacker& attacker) {
    return attacker.travelled - rounded(real(attacker.speed) * frame.ticks_back);
}

}

Vec3 stack_position(const DefenseFrame& frame, const AttackerStack& stack) {
    return position_of(frame.state.road.point_at(travelled_by(frame, *stack.leader), stack.aside));
}

void draw_afflictions(const DefenseFrame& frame, const AttackerStack& stack) {
    if (stack.leader->spawn.attacker_kind == defense::AttackerKind::minion) return;
    const defense::Afflictions& afflictions = stack.leader->afflictions;
    Vec3 at = stack_position(frame, stack) + first_mark_offset;
    for (const auto& [applies, mark] : {std::pair{running(afflictions.stopped), "siege/mark_stopped"},
                                        {afflictions.marked.percent > 0, "siege/mark_marked"},
                                        {afflictions.stripped_percent > 0, "siege/mark_stripped"},
                                        {afflictions.brittle.percent > 0, "siege/mark_brittle"}}) {
        if (!applies) continue;
        frame.renderer.draw_model(mark, {.finish = SpriteFinish::outlined}, at);
        at.x += mark_spacing;
    }
}

void draw_attacker(const DefenseFrame& frame, const AttackerStack& stack) {
    const defense::Attacker& attacker = *stack.leader;
    const Length travelled = travelled_by(frame, attacker);
    const Length cornering = rounded(cornering_voxels / tile_voxels * tile_length);
    const float before = turns_of(frame.state.road.heading_at(travelled - cornering));
    const float turns =
        before +
        std::remainder(turns_of(frame.state.road.heading_at(travelled + cornering)) - before, 1.0F) / 2;
    const int tread = turns == before ? std::abs(travelled) / (tile_length / 3) % tread_frames : 0;
    const Vec3 at = stack_position(frame, stack);
    const auto [model, style] =
        frame.scene.art.of(attacker.spawn.attacker_kind, attacker.spawn.tier, turns, tread);
    const float nearness = nearness_of(at) - (in_voxels(travelled) < gate_depth ? field_voxels : 0);
    frame.renderer.draw_sorted(model, style, at, nearness);
    if (attacker.chill_percent > 0)
        frame.renderer.draw_sorted(frame.scene.sprites.library().model("defense/attackers/ice"),
                                   {.finish = SpriteFinish::outlined}, at, nearness);
}

void draw_health_and_count(const DefenseFrame& frame, const AttackerStack& stack) {
    const defense::Spawn& spawn = stack.leader->spawn;
    const bool boss = spawn.attacker_kind == defense::AttackerKind::boss;
    const float share = static_cast<float>(stack.health) / static_cast<float>(spawn.health * stack.count);
    const Vec3 at = stack_position(frame, stack);
    const float top = real(frame.scene.art.model_of(spawn.attacker_kind, spawn.tier).height());
    if (in_voxels(stack.leader->travelled) < gate_depth) return;
    if (boss || (share < 1 && stack.count == 1 && spawn.attacker_kind != defense::AttackerKind::minion))
        draw_bar(frame,
                 at + above(top / 2) + towards(Direction::up, boss ? 2 * bar_clearance : bar_clearance),
                 boss ? boss_bar_width : bar_width, share, mixed(signal::danger, signal::allowed, share));
    if (boss && stack.count > 1)
        frame.renderer.draw_badge(fmt::format("×{}", stack.count), at + boss_count_offset, white,
                                  voxel::outline_colour);
}

}
