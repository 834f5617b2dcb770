#include "firing_posts.hpp"

#include "voxel_tanks/defense/strike.hpp"

namespace vt::ai {
namespace {

constexpr int farthest_post = 12;
constexpr Ticks danger_horizon = ticks(800ms);
constexpr Ticks danger_step = ticks(200ms);
constexpr Length aim_margin = tile_length / 5;

bool is_beside_road(const defense::Road& road, Tile spot) {
    return std::ranges::any_of(battle::tiles_under(spot), [&](Tile tile) {
        return std::ranges::count(road.cells, defense::cell_of(tile), &defense::RoadCell::cell) > 0;
    });
}

std::optional<FiringPost> first_post_behind(const siege::State& state, Tile lane, Direction direction) {
    for (int back = 1; back <= farthest_post; ++back)
        if (const Tile spot = moved(lane, opposite(direction), back);
            battle::hull_fits(state.field.field.terrain, spot) && !is_beside_road(state.site.road, spot))
            return FiringPost{spot, direction};
    return std::nullopt;
}

Point position_after(const defense::Road& road, const defense::Attacker& attacker, Ticks time) {
    return road.point_at(attacker.travelled + attacker.speed * time.count(), attacker.spawn.aside);
}

void mark_around(Grid<bool>& spots, Point centre, Length reach) {
    const Tile middle = battle::nearest_spot(centre);
    const int radius = whole_tiles(reach) + 1;
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            if (const Tile spot{middle.x + x, middle.y + y};
                on_field(spot) && within_square(battle::hull_centre(spot), centre, reach))
                spots[spot] = true;
}

}

std::vector<FiringPost> posts_behind_towers(const siege::State& state) {
    std::vector<FiringPost> posts;
    for (const defense::Pad& pad : state.site.build_state.pads) {
        if (!pad.tower) continue;
        const Tile middle = tile_at(centre_of(pad.cell));
        for (const Tile lane : {middle, Tile{middle.x - 1, middle.y - 1}})
            for (const Direction direction : directions)
                if (const auto post = first_post_behind(state, lane, direction);
                    post && std::ranges::count(posts, *post) == 0 &&
                    road_cells_ahead_of(post->line(), post->line().distance_to(centre_of(pad.cell)),
                                        state.site.road) > 0)
                    posts.push_back(*post);
    }
    return posts;
}

int road_cells_ahead_of(const siege::LineOfFire& line, Length beyond, const defense::Road& road) {
    return static_cast<int>(std::ranges::count_if(road.cells, [&](const defense::RoadCell& paved) {
        return line.distance_to(centre_of(paved.cell)) > beyond &&
               line.distance_beside(centre_of(paved.cell)) <= tile_length;
    }));
}

std::optional<PredictedHit> predict_hit(const siege::State& state, const siege::Rules& rules,
                                        const siege::LineOfFire& line, Ticks delay) {
    std::optional<PredictedHit> first;
    siege::Health health = 0;
    const Length reach = rules.charge.hit_reach;
    for (const defense::Attacker& attacker : state.site.attackers) {
        const Ticks flight{std::max(0, line.distance_to(attacker.position) - battle::hull_size) /
                           rules.field.shell_speed};
        if (line.distance_beside(attacker.position) >
            reach + tile_length + attacker.speed * (delay + flight).count())
            continue;
        const Point met = position_after(state.site.road, attacker, delay + flight);
        if (attacker.travelled + attacker.speed * delay.count() < 0 || line.distance_to(met) <= 0 ||
            line.distance_beside(met) > reach - aim_margin)
            continue;
        health += attacker.health;
        if (!first || line.distance_to(met) < first->distance)
            first = {.distance = line.distance_to(met), .travelled = attacker.travelled};
    }
    if (first) first->health_in_line = health;
    return first;
}

Grid<bool> spots_in_danger(const siege::State& state, const siege::Rules& rules) {
    Grid<bool> spots;
    for (const battle::Lob& lob : state.field.lobs)
        mark_around(spots, battle::hull_centre(lob.target), tiles(lob.blast_radius) + battle::hull_size);
    if (state.tank().shield > danger_horizon) return spots;
    for (const defense::Attacker& attacker : state.site.attackers)
        for (Ticks time{}; time <= danger_horizon; time += danger_step)
            mark_around(spots, position_after(state.site.road, attacker, time),
                        rules.crush_reach + tile_length / 4);
    if (terms_in_force(state, rules).mines > 0)
        for (const defense::Hazard& hazard : state.site.hazards)
            if (hazard.kind == defense::HazardKind::mine)
                mark_around(spots, state.site.road.point_at(hazard.place), rules.crush_reach);
    return spots;
}

}
