#include "aim_line.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "../../upgrades/loadouts.hpp"
#include "../../upgrades/upgraded_shells.hpp"
#include "voxel_tanks/battle/upgrades/shot_preview.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"
#include "voxel_tanks/scene/upgrades/upgrade_art.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr float aim_dot_spacing = 6;
constexpr float side_dot_spacing = 12;
constexpr float hop_dot_spacing = 3;
constexpr float aim_whiteness = 0.3F;
constexpr float loaded_aim_dot = 1.4F;
constexpr float empty_aim_dot = 1;
constexpr float area_dot_spacing = 7;
constexpr int most_areas_shown = 2;
constexpr Ticks longest_flight_shown = 4s;

struct AimDots {
    ModelRenderer& renderer;
    Colour colour;
    bool is_loaded;

    float side() const { return is_loaded ? loaded_aim_dot : empty_aim_dot; }
    void draw(Vec3 at) const {
        renderer.draw_cube(at, side(), colour, is_loaded ? CubeFinish::outlined : CubeFinish::lit);
    }
};

State as_player_sees_it(State state, const Rules& rules) {
    state.shells.clear();
    for (Tank& tank : state.tanks) tank.alive = tank.alive && is_visible(state, rules, tank);
    return state;
}

void draw_leg(const AimDots& dots, const Shell& leg) {
    const LineOfFire line{position_of(leg.origin), leg.direction, in_voxels(leg.travelled() + shell_size / 2),
                          0};
    const bool is_main = leg.barrel == 0 || leg.hop > 0;
    line.for_each_mark(is_main ? aim_dot_spacing : side_dot_spacing, [&](float distance) {
        if (height_of_hop(leg, distance) == 0) dots.draw(line.at(distance));
    });
    if (leg.hop == 0) return;
    line.for_each_mark(hop_dot_spacing, [&](float distance) {
        if (const float height = height_of_hop(leg, distance); height > 0)
            dots.draw(line.at(distance) + above(height));
    });
}

void draw_areas_hit(const AimDots& dots, const Events& events) {
    int shown = 0;
    for (const Event& event : events) {
        if (shown == most_areas_shown) return;
        const auto* triggered = std::get_if<UpgradeTriggered>(&event);
        if (const auto* blast = std::get_if<Blasted>(&event)) {
            dots.renderer.draw_cube_ring(position_of(blast->at), real(blast->radius) * tile_voxels,
                                         dots.side(), signal::explosive);
            ++shown;
        } else if (triggered != nullptr &&
                   (triggered->upgrade == Upgrade::tar || triggered->upgrade == Upgrade::magnet)) {
            dots.renderer.draw_dotted_ring(position_of(triggered->at), real(triggered->reach) * tile_voxels,
                                           area_dot_spacing, dots.side(),
                                           triggered->upgrade == Upgrade::tar ? tar_colour : white);
            ++shown;
        }
    }
}

bool has_upgrades(const State& state, const Tank& tank) {
    const Loadout* loadout = loadout_for(state, tank.id);
    return loadout != nullptr && !loadout->build.empty();
}

}

void draw_blast_reach(ModelRenderer& renderer, const LineOfFire& line, const Tank& tank) {
    if (tank.blast_radius > 0)
        renderer.draw_cube_ring(line.at(line.range - in_voxels(shell_size / 2)),
                                real(tank.blast_radius) * tile_voxels,
                                tank.loaded() ? loaded_aim_dot : empty_aim_dot, signal::explosive);
}

void draw_aim_line(ModelRenderer& renderer, const TankScene& scene, const State& state, const Tank& tank) {
    const AimDots dots{renderer, mixed(scene.view_settings.colour_of(tank), white, aim_whiteness),
                       tank.loaded()};
    if (has_upgrades(state, tank)) {
        const ShotPreview preview =
            preview_shot(as_player_sees_it(state, scene.rules), scene.rules, tank.id, longest_flight_shown);
        for (const Shell& leg : preview.legs) draw_leg(dots, leg);
        return draw_areas_hit(dots, preview.events);
    }
    const LineOfFire line = line_of_fire(state, scene.rules, tank);
    line.for_each_mark(aim_dot_spacing, [&](float distance) { dots.draw(line.at(distance)); });
    draw_blast_reach(renderer, line, tank);
}

}
