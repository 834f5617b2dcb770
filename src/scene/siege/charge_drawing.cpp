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
constexpr Length tower_clearance = tile_length;
constexpr float plain_dot = 1.4F;
constexpr float dot_growth = 0.5F;
constexpr float unloaded_dot_share = 0.6F;
constexpr Vec3 recharge_bar_offset{-3, 9};
constexpr float recharge_bar_width = 14;
constexpr float lender_glow_radius = 26;
constexpr float total_tag_behind = 15;
constexpr float total_height = 8;
constexpr float ready_total_height = 11;
constexpr float bracket_reach = 9;
constexpr float bracket_arm = 5;
constexpr float bracket_thickness = 1.4F;
constexpr float orb_side = 3;
constexpr float orb_growth = 1.4F;
constexpr float satellite_orbit = 4.5F;
constexpr float satellite_turns_per_tick = 0.09F;

struct Aim {
    struct Target {
        const defense::Attacker* attacker;
        Length distance;
    };

    siege::LineOfFire line;
    Length reach = 0;
    std::vector<const defense::Pad*> lenders;
    std::vector<Target> targets;

    int lenders_before(Length distance) const {
        return static_cast<int>(std::ranges::count_if(lenders, [&](const defense::Pad* pad) {
            return line.distance_to(centre_of(pad->cell)) <= distance;
        }));
    }
};

Point place_when_shell_arrives(const defense::Attacker& attacker, const siege::LineOfFire& line,
                               const SiegeScene& scene, const siege::State& state) {
    const Length flight =
        std::max(0, line.distance_to(attacker.position) - tile_length - scene.rules.charge.hit_reach);
    const Length travelled = attacker.travelled + attacker.speed * (flight / scene.rules.field.shell_speed);
    return state.site.road.point_at(std::min(travelled, state.site.road.length()), attacker.spawn.aside);
}

Aim aim_of(const SiegeScene& scene, const siege::State& state) {
    const siege::LineOfFire line = siege::line_of_fire(state.tank());
    Aim aim{line, std::max(line.distance_to({}), line.distance_to({tiles(field_tiles), tiles(field_tiles)})),
            towers_on(line, state.site.build_state.pads)};
    std::erase_if(aim.lenders, [](const defense::Pad* pad) { return !siege::can_lend(pad->tower.value()); });
    for (const defense::Attacker& attacker : state.site.attackers) {
        if (!is_in_play(attacker)) continue;
        const Point met_at = place_when_shell_arrives(attacker, line, scene, state);
        const Length distance = line.distance_to(met_at);
        if (distance > 0 && line.distance_beside(met_at) <
                                half_width_of_shell(scene.rules.charge, aim.lenders_before(distance)))
            aim.targets.push_back({&attacker, distance});
    }
    std::ranges::stable_sort(aim.targets, {}, &Aim::Target::distance);
    if (!aim.targets.empty()) aim.reach = aim.targets.front().distance;
    aim.lenders.resize(aim.lenders_before(aim.reach));
    return aim;
}

void draw_bracket(ModelRenderer& renderer, Vec3 centre, Colour colour) {
    for (const auto& [ink, grown] : {std::pair{voxel::outline_colour, bracket_thickness}, {colour, 0.0F}})
        for (const Vec3 corner : {Vec3{-1, -1}, Vec3{1, -1}, Vec3{-1, 1}, Vec3{1, 1}}) {
            const float inward = bracket_reach - (bracket_arm - bracket_thickness) / 2;
            renderer.draw_rect(centre + Vec3{corner.x * inward, corner.y * bracket_reach},
                               bracket_arm + grown, bracket_thickness + grown, ink);
            renderer.draw_rect(centre + Vec3{corner.x * bracket_reach, corner.y * inward},
                               bracket_thickness + grown, bracket_arm + grown, ink);
        }
}

}

void draw_lender_glows(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state) {
    for (const Aim aim = aim_of(scene, state); const defense::Pad* pad : aim.lenders)
        frame.renderer.draw_glow(frame.scene.sprites.glow(), pad_position(*pad), lender_glow_radius,
                                 colour_of(pad->tower.value().kind), 1);
}

void draw_charge_line(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state) {
    const Aim aim = aim_of(scene, state);
    const bool is_loaded = state.tank().loaded();
    for (Length distance = battle::hull_size; distance < aim.reach; distance += charge_dot_spacing) {
        const int passed = aim.lenders_before(distance + tower_clearance);
        if (passed != aim.lenders_before(distance - tower_clearance)) continue;
        const Colour colour =
            passed == 0 ? white
                        : charge_colour_on(state, aim.lenders[distance / charge_dot_spacing % passed]->id);
        const float side = (plain_dot + dot_growth * real(passed)) * (is_loaded ? 1 : unloaded_dot_share);
        frame.renderer.draw_cube(position_of(moved(aim.line.origin, aim.line.direction, distance)), side,
                                 colour, CubeFinish::outlined);
    }
}

void draw_target_marks(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state) {
    const Aim aim = aim_of(scene, state);
    if (aim.lenders.empty()) return;
    siege::Health damage = scene.rules.charge.shell_damage;
    for (const defense::Pad* pad : aim.lenders)
        damage += lent_by(*pad, state, scene.rules, frame.scene.rules).damage;
    const bool is_ready = state.tank().loaded() && !aim.targets.empty();
    const bool would_kill = is_ready && damage >= aim.targets.front().attacker->health;
    for (siege::Health left = is_ready ? damage : 0; const Aim::Target& target : aim.targets) {
        if (left <= 0) break;
        left -= target.attacker->health;
        draw_bracket(frame.renderer, position_of(target.attacker->position),
                     left >= 0 ? signal::reward : white);
    }
    const Direction aside = aim.line.direction == Direction::down ? Direction::up : Direction::down;
    const Vec3 at = position_of(state.tank().position) + towards(aside, total_tag_behind);
    frame.renderer.draw_text(abbreviated(damage), at, is_ready ? ready_total_height : total_height,
                             would_kill ? signal::reward : white);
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
