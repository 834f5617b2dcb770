#include "shot_drawing.hpp"

#include "../battle/dimensions.hpp"
#include "../defense/positions.hpp"
#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"
#include "voxel_tanks/siege/charge.hpp"

namespace vt::scene {
namespace {

constexpr Colour dimming_colour = rgb(0x0b0e2a);
constexpr Ticks beam_time{30};
constexpr Length beam_cube_spacing = tile_length / 3;
constexpr float beam_side = 2;
constexpr float beam_side_per_tower = 1.5F;
constexpr float beam_core_share = 0.5F;
constexpr int most_towers_counted = 4;

constexpr Ticks step_figure_time{40};
constexpr float step_figure_height = 8;
constexpr float step_figure_growth = 1.5F;
constexpr float step_figure_distance = 21;

constexpr Ticks headline_time{80};
constexpr Ticks headline_pop_time{8};
constexpr Ticks figure_fade_time{12};
constexpr float headline_height = 10;
constexpr float headline_height_per_tower = 3;
constexpr float headline_height_per_digit = 1.5F;
constexpr float headline_pop = 0.4F;
constexpr float headline_distance = 22;
constexpr float headline_distance_per_tower = 8;
constexpr float headline_rise = 5;
constexpr float skull_side = 8;
constexpr int most_skulls = 8;

float opacity_at(Ticks age, Ticks lifetime) {
    return std::clamp(share_of(lifetime - age, figure_fade_time), 0.0F, 1.0F);
}

void draw_running_totals(ModelRenderer& renderer, const ShotHighlight& shot) {
    const bool is_upright = shot.direction == Direction::up || shot.direction == Direction::down;
    const Vec3 aside = towards(is_upright ? Direction::right : Direction::up, step_figure_distance);
    for (int towers = 0; const ShotHighlight::Step& step : shot.steps) {
        const float height =
            step_figure_height + step_figure_growth * real(std::min(towers++, most_towers_counted));
        if (step.age < step_figure_time)
            renderer.draw_text(abbreviated(step.charge), position_of(step.at) + aside, height,
                               mixed(step.colour, white, 0.5F), opacity_at(step.age, step_figure_time));
    }
}

void draw_skulls(ModelRenderer& renderer, int kills, Vec3 middle) {
    const int skulls = std::min(kills, most_skulls);
    const int side = rounded(renderer.camera().pixels(skull_side));
    const Rect row = centred_on(renderer.camera().project(middle), {side * skulls, side});
    renderer.add(ui::Fill{row.inset(-side / 8), voxel::outline_colour});
    for (int skull = 0; skull < skulls; ++skull)
        renderer.add(ui::Icon{ui::Symbol::skull, {row.x + skull * side, row.y, side, side}, white});
}

void draw_headline(ModelRenderer& renderer, const ShotHighlight& shot, bool full_motion) {
    const siege::Health damage = std::max(shot.dealt, shot.steps.back().charge);
    const float settled =
        headline_height + headline_height_per_tower * real(std::min(shot.towers(), most_towers_counted)) +
        headline_height_per_digit * real(static_cast<int>(std::to_string(damage).size()) - 2);
    const bool pops = full_motion && shot.since_impact < headline_pop_time;
    const float rise =
        full_motion ? headline_rise * ease::out_cubic(share_of(shot.since_impact, headline_time)) : 0;
    const Vec3 target = position_of(*shot.impact);
    const float distance =
        headline_distance + headline_distance_per_tower * real(std::min(shot.towers(), most_towers_counted));
    const Vec3 at =
        target + towards(target.y < distance + settled ? Direction::down : Direction::up, distance + rise);
    const float opacity = opacity_at(shot.since_impact, headline_time);
    renderer.draw_text(abbreviated(damage), at, settled * (pops ? 1 + headline_pop : 1),
                       shot.kills > 0 ? signal::reward : white, opacity);
    if (shot.kills > 1 && opacity == 1)
        draw_skulls(renderer, shot.kills, at + towards(Direction::down, (settled + skull_side) / 2));
}

}

void draw_dimming(ModelRenderer& renderer, const ShotHighlight& shot, Rect window) {
    if (shot.dimming > 0) renderer.add(ui::Fill{window, faded(dimming_colour, shot.dimming)});
}

void draw_beam(ModelRenderer& renderer, const ShotHighlight& shot) {
    if (!shot.impact || shot.since_impact >= beam_time) return;
    const siege::LineOfFire line{shot.muzzle, shot.direction};
    const float side =
        (beam_side + beam_side_per_tower * real(std::min(shot.towers(), most_towers_counted))) *
        (1 - ease::in_quad(share_of(shot.since_impact, beam_time)));
    const Length length = line.distance_to(*shot.impact);
    for (const bool is_core : {false, true})
        for (Length distance = tile_length; distance < length; distance += beam_cube_spacing)
            renderer.draw_cube(position_of(moved(line.origin, line.direction, distance), gun_height),
                               is_core ? side * beam_core_share : side,
                               is_core ? white : shot.steps[distance / tile_length % shot.towers()].colour,
                               CubeFinish::glowing);
}

void draw_shot_figures(ModelRenderer& renderer, const ShotHighlight& shot, bool full_motion) {
    draw_running_totals(renderer, shot);
    if (shot.impact && shot.since_impact < headline_time) draw_headline(renderer, shot, full_motion);
}

}
