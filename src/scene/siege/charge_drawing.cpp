#include "charge_drawing.hpp"

#include "../battle/dimensions.hpp"
#include "../defense/drawing/progress_bar.hpp"
#include "../defense/positions.hpp"
#include "charge_colours.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/defense/strike.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"
#include "voxel_tanks/siege/charge.hpp"

namespace vt::scene {
namespace {

constexpr Length charge_dot_spacing = tile_length * 2 / 3;
constexpr float plain_dot = 1.4F;
constexpr float dot_growth = 0.7F;
constexpr float unloaded_dot_share = 0.6F;
constexpr Vec3 recharge_bar_offset{-3, 9};
constexpr float recharge_bar_width = 14;
constexpr float lender_glow_radius = 26;
constexpr float total_tag_behind = 15;
constexpr float orb_side = 3;
constexpr float orb_growth = 1.4F;
constexpr float satellite_orbit = 4.5F;
constexpr float satellite_turns_per_tick = 0.09F;

Length reach_of_line(const siege::LineOfFire& line, const SiegeScene& scene, const siege::State& state) {
    Length reach = std::max(line.distance_to({}), line.distance_to({tiles(field_tiles), tiles(field_tiles)}));
    for (const defense::Attacker& attacker : state.site.attackers)
        if (is_in_play(attacker) && line.distance_to(attacker.position) > 0 &&
            line.distance_beside(attacker.position) < scene.rules.charge.hit_reach)
            reach = std::min(reach, line.distance_to(attacker.position));
    return reach;
}

std::vector<const defense::Pad*> lenders_on(const siege::LineOfFire& line, const siege::State& state,
                                            Length reach) {
    std::vector<const defense::Pad*> lenders = towers_on(line, state.site.build_state.pads);
    std::erase_if(lenders, [&](const defense::Pad* pad) {
        return !siege::can_lend(pad->tower.value()) || line.distance_to(centre_of(pad->cell)) > reach;
    });
    return lenders;
}

}

void draw_charge_line(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state) {
    const battle::Tank& tank = state.tank();
    const siege::LineOfFire line = siege::line_of_fire(tank);
    const Length reach = reach_of_line(line, scene, state);
    const std::vector<const defense::Pad*> lenders = lenders_on(line, state, reach);
    for (const defense::Pad* pad : lenders)
        frame.renderer.draw_glow(frame.scene.sprites.glow(), pad_position(*pad), lender_glow_radius,
                                 colour_of(pad->tower.value().kind), 1);
    std::size_t passed = 0;
    for (Length distance = battle::hull_size; distance < reach; distance += charge_dot_spacing) {
        while (passed < lenders.size() && line.distance_to(centre_of(lenders[passed]->cell)) < distance)
            ++passed;
        const Colour colour =
            passed == 0 ? white
                        : charge_colour_on(state, lenders[distance / charge_dot_spacing % passed]->id);
        const float side = (plain_dot + dot_growth * real(static_cast<int>(passed))) *
                           (tank.loaded() ? 1 : unloaded_dot_share);
        frame.renderer.draw_cube(position_of(moved(line.origin, line.direction, distance)), side, colour,
                                 CubeFinish::outlined);
    }
}

void draw_charge_total(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state) {
    const siege::LineOfFire line = siege::line_of_fire(state.tank());
    const std::vector<const defense::Pad*> lenders =
        lenders_on(line, state, reach_of_line(line, scene, state));
    if (lenders.empty()) return;
    siege::Health damage = scene.rules.charge.shell_damage;
    for (const defense::Pad* pad : lenders)
        damage += lent_by(*pad, state, scene.rules, frame.scene.rules).damage;
    const Direction aside = line.direction == Direction::down ? Direction::up : Direction::down;
    frame.renderer.draw_tag(abbreviated(damage),
                            position_of(state.tank().position) + towards(aside, total_tag_behind),
                            voxel::outline_colour, state.tank().loaded() ? signal::reward : white);
}

void draw_recharge_bars(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state) {
    const Ticks whole = recharge_time(state, scene.rules);
    for (const defense::Pad& pad : state.site.build_state.pads)
        if (pad.tower && running(pad.tower->recharge))
            draw_bar(frame, pad_position(pad) + recharge_bar_offset, recharge_bar_width,
                     1 - std::min(1.0F, share_of(pad.tower->recharge, whole)), signal::reward);
}

void draw_charged_shells(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state) {
    for (const battle::Shell& shell : state.field.shells) {
        const siege::Charge* charge = charge_of(state, shell);
        if (charge == nullptr || charge->lenders.empty()) continue;
        const float towers = real(static_cast<int>(charge->lenders.size()));
        const Vec3 at = position_of(shell.position, gun_height) -
                        towards(shell.direction,
                                in_voxels(scene.rules.field.shell_speed) * std::min(1.0F, frame.ticks_back));
        frame.renderer.draw_cube(at, orb_side + orb_growth * towers, white, CubeFinish::glowing);
        for (float turns = frame.scene.full_motion ? real(shell.age.count()) * satellite_turns_per_tick : 0;
             const defense::PadId lender : charge->lenders) {
            frame.renderer.draw_cube(at + around(turns, satellite_orbit + towers), orb_side,
                                     charge_colour_on(state, lender), CubeFinish::outlined);
            turns += 1 / towers;
        }
    }
}

}
