#include "voxel_tanks/ai/sensors.hpp"

#include <algorithm>
#include <iterator>

namespace vt::ai {

using namespace battle;

namespace {

Field with_things_as_stone(const State& state) {
    return {with_solid_things(state, Terrain::solid), state.field.damage, state.field.revision};
}

}

bool FireLine::covers(Point hull) const {
    const Point offset = hull - from;
    return std::abs(across(offset, direction)) < hit_distance && along(offset, direction) > -shell_size &&
           along(offset, direction) < reach;
}

Sensors::Sensors(const State& state, const Rules& rules, Side watched)
    : watched_(watched), nav_grid_(with_things_as_stone(state), rules) {
    for (std::size_t tick = 0; tick < remembered_ticks; ++tick) remember_opponents(state);
}

void Sensors::observe(const State& state, const Rules& rules) {
    if (!nav_grid_.is_current(state.field)) nav_grid_.update(with_things_as_stone(state), rules);
    remember_opponents(state);
    trace_fire_lines(state, rules);
    if (!state.terms) return;
    mines_ = mine_zones(state);
    if (watched_ == Side::enemies) warnings_ = warned_zones(state, rules);
}

std::span<const Tank> Sensors::opponents_as_seen(Ticks delay) const {
    const auto back = std::min(static_cast<std::size_t>(delay.count()), remembered_ticks - 1);
    return sightings_[(newest_ + remembered_ticks - back) % remembered_ticks];
}

Sightings Sensors::sightings_newest_first() const {
    Sightings ordered;
    for (Ticks delay{}; std::vector<Tank> & seen : ordered)
        std::ranges::copy(opponents_as_seen(delay++), std::back_inserter(seen));
    return ordered;
}

void Sensors::restore(const Sightings& newest_first) {
    std::ranges::reverse_copy(newest_first, sightings_.begin());
    newest_ = remembered_ticks - 1;
}

FireLine Sensors::aim_of(const Tank& tank) const {
    return {.owner = tank.id,
            .shot_number = tank.shots_fired,
            .from = on_nearest_lane(tank.position, tank.aim()),
            .direction = tank.aim(),
            .reach = reach_from(tank.position, tank.aim()),
            .visible_for = tank.wind_up.value_or(Ticks::zero())};
}

Length Sensors::reach_from(Point point, Direction direction) const {
    return tiles(nav_grid_.edge(nearest_spot_on_field(nearest_spot(point)), direction).open_range) +
           hull_size;
}

void Sensors::remember_opponents(const State& state) {
    newest_ = (newest_ + 1) % remembered_ticks;
    sightings_[newest_].clear();
    for (const Tank& tank : state.tanks)
        if (tank.alive && tank.side() == watched_ && !running(tank.hidden))
            sightings_[newest_].push_back(tank);
}

void Sensors::trace_fire_lines(const State& state, const Rules& rules) {
    fire_lines_.clear();
    for (const Tank& tank : state.tanks)
        if (tank.wind_up) fire_lines_.push_back(aim_of(tank));
    for (const Shell& shell : state.shells) {
        const Ticks warning = state.tank(shell.owner).side() == Side::enemies ? rules.wind_up : Ticks::zero();
        fire_lines_.push_back({.owner = shell.owner,
                               .shot_number = shell.shot_number,
                               .from = shell.position,
                               .direction = shell.direction,
                               .reach = reach_from(shell.position, shell.direction),
                               .visible_for = warning + shell.age});
    }
}

}
