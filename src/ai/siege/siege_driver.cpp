#include "firing_posts.hpp"

namespace vt::ai {
namespace {

using siege::Health;

constexpr Ticks expert_thinks_every{12};
constexpr Ticks novice_thinks_every{30};
constexpr int novice_moves_on_percent = 8;
constexpr int novice_fires_percent = 6;
constexpr std::array waits_considered{Ticks{0}, ticks(400ms), ticks(1200ms), ticks(2500ms)};
constexpr Ticks time_of_a_shot = 1s;
constexpr int loyalty_percent = 125;
constexpr int least_charge_percent = 60;

DistanceField safe_distances(const siege::State& state, const Grid<bool>& danger, Tile from) {
    return distances_from(std::array{from}, [&](Tile spot) {
        return battle::hull_fits(state.field.field.terrain, spot) &&
               (!danger[spot] || (danger[state.tank().tile()] &&
                                  steps_between(spot, state.tank().tile()) <= defense::cell_tiles + 1));
    });
}

Health charge_on(const siege::State& state, std::span<const Health> lent, const siege::LineOfFire& line,
                 Length before, Ticks delay) {
    Health charge = 0;
    for (const defense::Pad& pad : state.site.build_state.pads)
        if (pad.tower && line.crosses(pad) && line.distance_to(centre_of(pad.cell)) < before &&
            std::max(pad.tower->recharge, pad.tower->silenced) <= delay)
            charge += lent[index_of(pad.id)];
    return charge;
}

Health lasting_worth_of(const siege::State& state, std::span<const Health> lent,
                        const siege::LineOfFire& line) {
    constexpr int cells_enough = 5;
    Health worth = 0;
    for (const defense::Pad* pad : towers_on(line, state.site.build_state.pads))
        worth += lent[index_of(pad->id)] *
                 (2 + std::min(cells_enough, road_cells_ahead_of(line, line.distance_to(centre_of(pad->cell)),
                                                                 state.site.road)));
    return worth;
}

Health damage_rate_from(const siege::State& state, const siege::Rules& rules, std::span<const Health> lent,
                        const siege::LineOfFire& line, Ticks arrival) {
    Health best = 0;
    for (const Ticks wait : waits_considered) {
        const Ticks delay = std::max(arrival, state.tank().reload) + wait;
        const auto hit = predict_hit(state, rules, line, delay);
        if (!hit) continue;
        const Health damage =
            std::min(2 * hit->health_in_line,
                     rules.charge.shell_damage + charge_on(state, lent, line, hit->distance, delay));
        const Health urgency = 100 + Health{100} * std::max(0, hit->travelled) / state.site.road.length();
        best = std::max(best, damage * urgency * ticks_per_second / (delay + time_of_a_shot).count());
    }
    return best;
}

std::optional<Direction> way_down(const DistanceField& distances, const battle::Tank& tank) {
    const Tile here = tank.tile();
    for (const Direction direction :
         {tank.facing, clockwise(tank.facing), anticlockwise(tank.facing), opposite(tank.facing)})
        if (distances.value_or(moved(here, direction), unreachable) < distances[here]) return direction;
    return std::nullopt;
}

}

void SiegeDriver::survey(const siege::State& state, const siege::Rules& rules) {
    const defense::Rules site = site_rules(state, rules);
    surveyed_wave_ = state.site.wave;
    posts_ = posts_behind_towers(state);
    post_.reset();
    lent_.clear();
    for (const defense::Pad& pad : state.site.build_state.pads)
        lent_.push_back(pad.tower ? lent_by(pad, state, rules, site).damage : 0);
    if (config_.parked && !posts_.empty())
        post_ = std::ranges::max(
            posts_, {}, [&](FiringPost post) { return lasting_worth_of(state, lent_, post.line()); });
}

void SiegeDriver::choose_post(const siege::State& state, const siege::Rules& rules) {
    const Grid<bool> danger = spots_in_danger(state, rules);
    if (config_.skill != BotKind::expert) {
        if (!post_ || random_.chance(novice_moves_on_percent)) post_ = random_.pick(posts_);
    } else if (!config_.parked) {
        const DistanceField distances = safe_distances(state, danger, state.tank().tile());
        const std::optional<FiringPost> held = post_;
        Health best = -1;
        for (const FiringPost post : posts_) {
            if (distances[post.spot] == unreachable || danger[post.spot]) continue;
            const Ticks arrival{tiles(distances[post.spot]) / rules.field.player_speed};
            const Health rate = damage_rate_from(state, rules, lent_, post.line(), arrival);
            const Health worth = post == held ? 1 + rate * loyalty_percent / 100 : rate;
            if (worth <= best) continue;
            best = worth;
            post_ = post;
        }
    }
    if (post_) to_post_ = safe_distances(state, danger, post_->spot);
}

bool SiegeDriver::wants_to_fire(const siege::State& state, const siege::Rules& rules) {
    if (!state.tank().loaded()) return false;
    const siege::LineOfFire line = siege::line_of_fire(state.tank());
    if (config_.skill != BotKind::expert)
        return random_.chance(novice_fires_percent) &&
               std::ranges::any_of(state.site.attackers, [&](const defense::Attacker& attacker) {
                   return line.distance_to(attacker.position) > 0 &&
                          line.distance_beside(attacker.position) < battle::hull_size;
               });
    const auto hit = predict_hit(state, rules, line, {});
    if (!hit) return false;
    const Health charge =
        charge_on(state, lent_, line, hit->distance, Ticks{hit->distance / rules.field.shell_speed / 2});
    if (config_.parked)
        return 100 * charge >=
               least_charge_percent * charge_on(state, lent_, line, hit->distance, rules.field.reload);
    return charge > 0 || (post_ && state.tank().tile() == post_->spot) || charge >= hit->health_in_line;
}

battle::TankCommand SiegeDriver::command(const siege::State& state, const siege::Rules& rules) {
    const battle::Tank& tank = state.tank();
    if (surveyed_wave_ != state.site.wave) survey(state, rules);
    if (posts_.empty() || !tank.alive) return {};
    const Ticks thinks_every = config_.skill == BotKind::expert ? expert_thinks_every : novice_thinks_every;
    if (state.site.wave_time % thinks_every == one_tick) choose_post(state, rules);
    if (!post_) return {};
    const std::optional<Direction> way = way_down(to_post_, tank);
    const Direction heading = way.value_or(tank.tile() == post_->spot ? post_->direction : tank.facing);
    return {.heading = heading,
            .drive = way.has_value(),
            .fire = heading == tank.facing && wants_to_fire(state, rules)};
}

}
