#include <rapidcheck.h>

#include "support/catch.hpp"
#include "support/mission_trial.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/expedition/expedition.hpp"
#include "voxel_tanks/battle/step.hpp"

namespace vt::test::replay_tests {

using namespace battles;

namespace {

struct Danger {
    std::function<void(Sketch&, Tile player, Direction from, int distance)> place;
    std::function<bool(const MissionTrial&)> is_shown;
    bool is_set_off_by_a_shot = false;
};

int lives_lost_to(const Danger& danger, Seed seed, bool drives_clear) {
    Random random(seed);
    const Tile start{random.between(15, 19), 17};
    const Direction from = random.pick(directions);
    const int distance = random.between(7, 12);
    const Direction escape = random.chance(50) ? clockwise(from) : anticlockwise(from);
    Sketch field(start);
    if (random.chance(50)) field.with(Terrain::mud, {start.x - 6, start.y - 6}, 14, 14);
    danger.place(field, start, from, distance);
    MissionTrial trial(field, seed);
    if (danger.is_set_off_by_a_shot) trial.tick(shoot(from));
    RC_ASSERT(trial.until([&] { return danger.is_shown(trial); }, 15s));
    trial.wait(ticks(400ms));
    trial.repeat(drives_clear ? drive(escape) : TankCommand{}, ticks(2800ms));
    return trial.lives_lost();
}

void check_warning_of(const Danger& danger) {
    REQUIRE(rc::check([&](Seed seed) {
        RC_ASSERT(lives_lost_to(danger, seed, false) == 1);
        RC_ASSERT(lives_lost_to(danger, seed, true) == 0);
    }));
}

Danger attacker(TankKind kind, std::function<bool(const MissionTrial&)> is_shown) {
    return {[kind](Sketch& field, Tile player, Direction from, int distance) {
                field.with(kind, moved(player, from, distance), holding);
            },
            std::move(is_shown)};
}

bool survives(State state, const TankCommand& reaction, Ticks time) {
    const Rules& rules = campaign_rules();
    TankCommands commands(state.tanks.size());
    for (Ticks passed{}; passed < time && state.tanks.front().alive; passed += one_tick) {
        if (passed >= ticks(400ms)) commands.front() = reaction;
        step(state, rules, commands);
    }
    return state.tanks.front().alive;
}

void move_player(State& state, Tile spot, Direction facing) {
    Tank& player = state.tanks.front();
    player.position = hull_centre(spot);
    player.facing = facing;
    player.shield = Ticks::zero();
}

bool shows_a_cross(const MissionTrial& trial) {
    return !trial.state().lobs.empty();
}

}

TEST_CASE("a marked lane leaves the time to react and drive clear, on grass and in mud") {
    const TankKind charger = GENERATE(TankKind::ram, TankKind::juggernaut);
    check_warning_of(attacker(charger, [](const MissionTrial& trial) { return trial.enemy().is_busy(); }));
}

TEST_CASE("a Howitzer's cross leaves the time to react and drive clear, on grass and in mud") {
    check_warning_of(attacker(TankKind::howitzer, shows_a_cross));
}

TEST_CASE("a Ghost's wind-up leaves the time to react and drive clear, on grass and in mud") {
    check_warning_of(attacker(TankKind::ghost,
                              [](const MissionTrial& trial) { return trial.enemy().wind_up.has_value(); }));
}

TEST_CASE("a salvo's cross leaves the time to react and drive clear, on grass and in mud") {
    const auto place = [](Sketch& field, Tile, Direction, int) {
        field.with(TankKind::citadel, {2, 2});
        for (const int x : {8, 11, 24, 28}) field.with(ThingKind::generator, {x, 0});
    };
    check_warning_of({place, shows_a_cross, true});
}

TEST_CASE("a lit barrel or mine leaves the time to react and drive clear, on grass and in mud") {
    const ThingKind explosive = GENERATE(ThingKind::barrel, ThingKind::mine);
    const auto place = [explosive](Sketch& field, Tile player, Direction from, int distance) {
        field.with(TankKind::dummy, {0, 0}, holding).with(explosive, moved(player, from, 2 + distance % 3));
    };
    check_warning_of({place, [](const MissionTrial& trial) { return !trial.all<FuseLit>().empty(); }, true});
}

TEST_CASE("a mine laid under the player leaves the time to react and drive clear, on grass and in mud") {
    REQUIRE(rc::check([](Seed seed) {
        Random random(seed);
        const Tile sapper_start{random.between(15, 19), 17};
        Sketch field = Sketch({0, 34}).with(TankKind::sapper, sapper_start).with(TankKind::dummy, {0, 0});
        if (random.chance(50)) field.with(Terrain::mud, {4, 4}, 28, 28);
        MissionTrial trial(field, seed);
        RC_ASSERT(trial.until(TankAction::laid_mine, 10s));
        State state = trial.state();
        state.tanks[1].position = hull_centre({34, 0});
        const Tile mine = state.things.front().spot;
        const Direction escape = random.pick(directions);
        RC_PRE(hull_fits(state.field.terrain, moved(mine, escape, 2)));
        move_player(state, mine, random.pick(directions));
        RC_ASSERT(!survives(state, {}, 3s));
        RC_ASSERT(survives(state, drive(escape), 3s));
    }));
}

TEST_CASE("a broadside's lanes leave the time to react and reach the gap between two wagons") {
    REQUIRE(rc::check([](Seed seed) {
        Random random(seed);
        Sketch field = Sketch({17, 17}).with(TankKind::train, {random.between(3, 30), 2});
        MissionTrial rehearsal(field);
        RC_ASSERT(rehearsal.until(TankAction::halted, 20s));
        const Tank wagon = rehearsal.enemy(random.between(1, 4));
        field.map.player_starts = {moved(wagon.tile(), wagon.aim(), random.between(3, 12))};
        const Direction escape = random.chance(50) ? wagon.facing : opposite(wagon.facing);
        RC_PRE(!find_gap(field.map));
        for (const bool drives_clear : {false, true}) {
            MissionTrial trial(field);
            trial.until(TankAction::halted, 20s);
            trial.wait(ticks(400ms));
            if (drives_clear) trial.drive_to(escape, moved(trial.player().tile(), escape, 2));
            trial.wait(2s);
            RC_ASSERT(trial.lives_lost() == (drives_clear ? 0 : 1));
        }
    }));
}

TEST_CASE("the rails marked ahead of the Train leave the time to react and drive clear, at each speed") {
    REQUIRE(rc::check([](Seed seed) {
        Random random(seed);
        State state =
            MissionTrial(Sketch({17, 17}).with(TankKind::train, {random.between(3, 30), 2})).state();
        Tank& engine = state.tanks[1];
        engine.hits_taken = random.between(0, spec_of(campaign_rules(), engine.kind).followers - 1);
        engine.ability.cooldown = 10s;
        const int fastest_in_an_expedition = expedition_rules().expedition->levels.back().speed_percent;
        state.enemy_speed = state.enemy_speed * random.between(100, fastest_in_an_expedition) / 100;
        const Railway railway(engine.home);
        const Length last_mark = engine.ability.distance + rails_marked;
        const Tile spot = nearest_spot(railway.point_at(last_mark));
        const Direction inward = clockwise(railway.heading_at(last_mark));
        const Length beyond_corner = last_mark % railway.side;
        RC_PRE(beyond_corner > hull_size && beyond_corner < railway.side - hull_size);
        move_player(state, spot, random.pick(directions));
        RC_ASSERT(!survives(state, {}, 4s));
        RC_ASSERT(survives(state, drive(inward), 4s));
    }));
}

TEST_CASE("Echo's marked route leaves the time to react and drive clear") {
    REQUIRE(rc::check([](Seed seed) {
        Random random(seed);
        const Direction way = random.pick(directions);
        const Ticks driven{random.between(50, 100)};
        for (const bool drives_clear : {false, true}) {
            MissionTrial trial(Sketch({17, 17}).with(TankKind::echo, {0, 0}));
            trial.repeat(drive(way), driven);
            const auto is_marked = [&] {
                const auto route = route_ahead_of(trial.state(), trial.rules(), trial.enemy());
                const auto touches = [&](const TrailPoint& point) {
                    return hulls_overlap(point.position, trial.player().position);
                };
                return (trial.enemy().alive || trial.times_of(TankAction::announced) > 0) &&
                       std::ranges::any_of(
                           route.first(std::min<std::size_t>(route.size(), echo_route_marked.count())),
                           touches);
            };
            RC_ASSERT(trial.until(is_marked, 10s));
            trial.wait(ticks(400ms));
            trial.repeat(drives_clear ? drive(clockwise(way)) : TankCommand{}, 3s);
            RC_ASSERT(trial.lives_lost() == (drives_clear ? 0 : 1));
        }
    }));
}

}
