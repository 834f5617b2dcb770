#include "voxel_tanks/battle/bosses.hpp"

#include "support/catch.hpp"
#include "support/mission_trial.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::test::replay_tests {

using namespace battles;
using enum Direction;

TEST_CASE("every boss takes three to five hits, and falls to the expert") {
    const MissionNumber mission{GENERATE(6, 12, 18, 24)};
    MissionTrial trial(setup_for(mission, 1), ai::BotKind::expert);
    CHECK(is_won(trial.play_out()));
    CHECK(trial.all<BossHit>().size() >= 3);
    CHECK(trial.all<BossHit>().size() <= 5);
}

TEST_CASE("a player who ignores a boss's trick loses") {
    const MissionNumber mission{GENERATE(6, 12, 18, 24)};
    MissionTrial trial(setup_for(mission, 1));
    while (trial.session.match().is_playing() && trial.state().elapsed < 10min) {
        trial.repeat(drive(up), 1s);
        trial.until([&] { return !trial.player().alive; }, 1min, shoot(up));
    }
    CHECK(trial.state().outcome == Outcome::lost);
}

TEST_CASE("the Juggernaut, the Train and the Citadel change after every hit") {
    const TankKind boss = GENERATE(TankKind::juggernaut, TankKind::train, TankKind::citadel);
    for (int hits = 1; hits < spec_of(campaign_rules(), boss).hits; ++hits) {
        TankSpec before = spec_of(campaign_rules(), boss, hits - 1);
        before.from_hit = hits;
        CHECK(before != spec_of(campaign_rules(), boss, hits));
    }
}

TEST_CASE("the Juggernaut erases cover, and is hurt only in the rear while stone stuns it") {
    MissionTrial trial(Sketch({16, 20})
                           .with(TankKind::juggernaut, {16, 4})
                           .with(Terrain::breakable, {15, 12}, 4, 1)
                           .with(Terrain::solid, {16, 28}, 2, 2));
    REQUIRE(trial.until(TankAction::marking_lane, 5s));
    trial.drive_to(right, {20, 20});
    REQUIRE(trial.until(TankAction::crashed, 6s));
    CHECK(std::ranges::count(trial.state().field.terrain, Terrain::breakable) == 0);
    SECTION("its side is plated") {
        trial.drive_to(down, {20, 25});
        trial.repeat(shoot(left), 1s);
        CHECK(trial.plate_hits() == 1);
        CHECK(trial.enemy().hits_taken == 0);
    }
    SECTION("its rear stays open for longer than a reload") {
        trial.wait(trial.rules().reload);
        trial.drive_to(left, {16, 20});
        trial.repeat(shoot(down), ticks(500ms));
        CHECK(trial.enemy().hits_taken == 1);
    }
}

TEST_CASE("the Juggernaut's rear is plated until it is stunned") {
    MissionTrial trial(Sketch({16, 20}).with(TankKind::juggernaut, {16, 4}));
    Tank boss = trial.enemy();
    boss.ability.activity = GENERATE(from_range(every<Activity>()));
    CHECK(deflects(trial.rules(), boss, boss.facing) == (boss.ability.activity != Activity::stunned));
}

TEST_CASE("the Train halts on a straight for longer than a reload, and a cut wagon becomes cover") {
    MissionTrial trial(Sketch({17, 17}).with(TankKind::train, {20, 2}));
    REQUIRE(trial.until(TankAction::halted, 20s));
    const Tank& last_wagon = trial.enemy(4);
    CHECK(last_wagon.facing == trial.enemy().facing);
    CHECK(trial.enemy().ability.duration - spec_of(trial.rules(), trial.enemy()).least_wind_up >
          trial.rules().reload);
    const Tile coupling = nearest_spot(weak_coupling(trial.rules(), trial.enemy()).value());
    const Direction outward = opposite(last_wagon.aim());
    const Direction along_rails =
        along(hull_centre(coupling) - trial.player().position, last_wagon.facing) > 0
            ? last_wagon.facing
            : opposite(last_wagon.facing);
    trial.drive_to(along_rails, coupling);
    trial.repeat(shoot(outward), 1s);
    CHECK(trial.enemy().hits_taken == 1);
    CHECK_FALSE(last_wagon.alive);
    CHECK(count_of_things(trial.state(), ThingKind::wreck) == 1);
    CHECK(trial.lives_lost() == 0);
}

TEST_CASE("a shot draws the Citadel's salvo, which breaks a generator beside the shooter") {
    Sketch field = Sketch({4, 8}).with(TankKind::citadel, {17, 17}).with(Terrain::breakable, {2, 7}, 6, 1);
    for (const Tile spot : {Tile{4, 4}, Tile{30, 4}, Tile{4, 30}, Tile{30, 30}})
        field.with(ThingKind::generator, spot);
    MissionTrial trial(field);
    CHECK_FALSE(trial.until(TankAction::lobbed, 10s));
    trial.tick(shoot(left));
    const bool runs = GENERATE(true, false);
    trial.repeat(runs ? drive(down) : TankCommand{}, 1s);
    trial.wait(1s);
    CHECK(trial.enemy().hits_taken == 1);
    CHECK(count_of_things(trial.state(), ThingKind::generator) == 3);
    CHECK(trial.lives_lost() == (runs ? 0 : 1));
}

TEST_CASE("Echo repeats the route and the shots four seconds late, and each hit adds an echo") {
    MissionTrial trial(Sketch({4, 30}).with(TankKind::echo, {30, 2}));
    std::vector<Point> route;
    const auto go = [&](const TankCommand& command, Ticks time) {
        for (; running(time); count_down(time)) {
            trial.tick(command);
            route.push_back(trial.player().position);
        }
    };
    go(drive(up), 3s);
    go(drive(right), 1s);
    go(drive(down), 1s);
    CHECK(trial.enemy().position == route[route.size() - 1 - Ticks{4s}.count()]);
    SECTION("standing still is fatal, and a death starts the trail again") {
        REQUIRE(trial.until([&] { return trial.lives_lost() == 1; }, 5s));
        CHECK(trial.cause_of_end_of(trial.player()) == Cause::collision);
        trial.wait(4s);
        CHECK_FALSE(trial.enemy().alive);
    }
    SECTION("its side can be hit") {
        trial.until([&] { return trial.enemy().tile().y <= trial.player().tile().y + 2; }, 2s);
        trial.repeat(shoot(left), ticks(500ms));
        CHECK(trial.enemy().hits_taken == 1);
        trial.repeat(drive(right), ticks(2500ms));
        CHECK(trial.enemy(2).alive);
        CHECK_FALSE(trial.enemy(3).alive);
        CHECK(trial.until([&] { return trial.enemy().shots_fired == 1; }, 2s, drive(down)));
    }
}

TEST_CASE("Echo does not arrive on a player who has hardly moved") {
    MissionTrial trial(Sketch({4, 30}).with(TankKind::echo, {30, 2}));
    trial.repeat(drive(up), ticks(300ms));
    CHECK_FALSE(trial.until([&] { return trial.enemy().alive; }, 20s));
    CHECK(trial.until([&] { return trial.enemy().alive; }, 2s, drive(up)));
    CHECK(trial.lives_lost() == 0);
}

}
