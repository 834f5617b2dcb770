#include "attacker_drawing.hpp"

#include <fmt/format.h>

#include "progress_bar.hpp"

namespace vt::scene {
namespace {

constexpr float cornering_voxels = 5;

Length travelled_by(const DefenseFrame& frame, const defense::Attacker& attacker) {
    return attacker.travelled - rounded(real(attacker.speed) * frame.ticks_back);
}

Vec3 stack_position(const DefenseFrame& frame, const AttackerStack& stack) {
    return position_of(frame.state.road.point_at(travelled_by(frame, *stack.leader), stack.aside));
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
    frame.draw_sorted(frame.scene.art.of(attacker.spawn.attacker_kind, attacker.spawn.tier, turns, tread,
                                         attacker.chill_percent > 0),
                      at);
}

void draw_health_and_count(const DefenseFrame& frame, const AttackerStack& stack) {
    const defense::Spawn& spawn = stack.leader->spawn;
    const bool boss = spawn.attacker_kind == defense::AttackerKind::boss;
    const float share = static_cast<float>(stack.health) / static_cast<float>(spawn.health * stack.count);
    const Vec3 at = stack_position(frame, stack);
    if (boss || (share < 1 && stack.count == 1))
        draw_bar(frame, at + above(boss ? 32 : 19), boss ? 24 : 11, share,
                 mixed(ui::theme::danger, rgb(0x8ef05a), share));
    if (stack.count > 1 && spawn.attacker_kind != defense::AttackerKind::minion &&
        stack.leader->travelled > 0)
        frame.renderer.draw_text(fmt::format("×{}", stack.count), at + Vec3{0, boss ? 8.0F : 3.0F},
                                 boss ? 8.5F : 5.5F, white);
}

}
