#include "support/catch.hpp"
#include "support/mission_trial.hpp"

namespace vt::test::replay_tests {

using namespace battles;
using enum Direction;

TEST_CASE("a Bulwark's plate stops shells from the front, and it turns too slowly to guard its side") {
    const Sketch field = Sketch({16, 15}).with(TankKind::bulwark, {16, 10}, holding);
    MissionTrial trial(field);
    SECTION("firing at the plate loses") {
        CHECK(trial.play_out(shoot(up)) != Outcome::won);
        CHECK(trial.plate_hits() > 0);
        CHECK(trial.lives_lost() > 0);
    }
    SECTION("flanking wins") {
        trial.drive_to(right, {19, 15});
        trial.drive_to(up, {19, 10});
        CHECK(trial.play_out(shoot(left), 1s) == Outcome::won);
        CHECK(trial.lives_lost() == 0);
    }
}

TEST_CASE("a Bulwark that sees the player across water drives on to a line of fire") {
    MissionTrial trial(
        Sketch({6, 16}).with(TankKind::bulwark, {16, 12}).with(Terrain::water, {14, 6}, 2, 16));
    trial.wait(12s);
    CHECK(trial.lives_lost() > 0);
}

TEST_CASE("a blast reaches round a Bulwark's plate") {
    MissionTrial trial(
        Sketch({16, 30}).with(TankKind::bulwark, {16, 4}, holding).with(ThingKind::crate, {16, 27}));
    trial.drive_to(up, {16, 27});
    CHECK(trial.play_out(shoot(up), 2s) == Outcome::won);
}

TEST_CASE("a Ram marks its lane and charges through brick and tanks, until stone stuns it") {
    MissionTrial trial(Sketch({16, 22})
                           .with(TankKind::ram, {16, 4}, holding)
                           .with(TankKind::dummy, {16, 15}, holding)
                           .with(Terrain::breakable, {14, 10}, 6, 1)
                           .with(Terrain::solid, {16, 28}, 2, 2));
    REQUIRE(trial.until(TankAction::marking_lane, 3s));
    SECTION("standing in the lane loses a life") {
        trial.until(TankAction::crashed, 5s);
        CHECK(trial.cause_of_end_of(trial.player()) == Cause::collision);
    }
    SECTION("stepping aside leaves it stunned for longer than a reload") {
        trial.drive_to(right, {20, 22});
        REQUIRE(trial.until(TankAction::crashed, 5s));
        CHECK(trial.state().field.terrain[{16, 10}] == Terrain::open);
        CHECK(trial.cause_of_end_of(trial.enemy(2)) == Cause::collision);
        trial.wait(trial.rules().reload);
        trial.drive_to(down, {20, 26});
        CHECK(trial.play_out(shoot(left), 1s) == Outcome::won);
        CHECK(trial.lives_lost() == 0);
    }
}

TEST_CASE("a Ram's blade turns shells only once its lane is marked") {
    const bool waits_for_mark = GENERATE(false, true);
    MissionTrial trial(Sketch({16, 14}).with(TankKind::ram, {16, 4}, holding));
    if (waits_for_mark) trial.until(TankAction::marking_lane, 3s);
    trial.play_out(shoot(up), 1s);
    CHECK(trial.enemy().alive == waits_for_mark);
}

TEST_CASE("a Howitzer lobs over stone, but not within six tiles") {
    MissionTrial trial(
        Sketch({16, 30}).with(TankKind::howitzer, {16, 4}, holding).with(Terrain::solid, {10, 20}, 10, 2));
    SECTION("hiding loses") {
        CHECK(trial.play_out() == Outcome::lost);
        CHECK(trial.cause_of_end_of(trial.player()) == Cause::blast);
    }
    SECTION("rushing it is safe") {
        REQUIRE(trial.until(TankAction::lobbed, 5s));
        trial.drive_to(right, {20, 30});
        trial.drive_to(up, {20, 4});
        trial.wait(ticks(100ms));
        CHECK_FALSE(trial.until(TankAction::lobbed, 15s));
        CHECK(trial.play_out(shoot(left), 1s) == Outcome::won);
        CHECK(trial.lives_lost() == 0);
    }
}

TEST_CASE("a Mason comes to mend a broken wall, and stands in the gap for longer than a reload") {
    MissionTrial trial(Sketch({16, 26}, {.ration = 4})
                           .with(TankKind::mason, {24, 14})
                           .with(Terrain::solid, {0, 20}, 36, 1)
                           .with(Terrain::breakable, {16, 20}, 2, 1));
    REQUIRE(trial.until(
        [&] {
            return trial.state().field.terrain[{16, 20}] == Terrain::open;
        },
        6s, shoot(up)));
    REQUIRE(trial.until(TankAction::building, 10s));
    SECTION("waiting wastes the breach") {
        REQUIRE(trial.until(TankAction::built, 3s));
        CHECK(trial.state().field.terrain[{16, 20}] == Terrain::breakable);
        CHECK(trial.play_out(shoot(up)) == Outcome::lost);
    }
    SECTION("the bait works") {
        CHECK(trial.play_out(shoot(up), ticks(2300ms)) == Outcome::won);
    }
}

TEST_CASE("a Mason lengthens the walls near its home when it is left alone") {
    MissionTrial trial(Sketch({0, 34})
                           .with(TankKind::mason, {26, 4})
                           .with(Terrain::breakable, {24, 8}, 4, 1)
                           .with(Terrain::solid, {0, 30}, 36, 1));
    trial.wait(20s);
    CHECK(std::ranges::count(trial.state().field.terrain, Terrain::breakable) >= 8);
}

TEST_CASE("a Sapper's mine kills whoever drives on it, and the Sapper if it is shot beside it") {
    MissionTrial trial(Sketch({16, 24})
                           .with(TankKind::sapper, {8, 8}, {.patrols_to = Tile{26, 8}})
                           .with(Terrain::water, {0, 12}, 36, 2)
                           .with(Terrain::open, {15, 12}, 4, 2));
    REQUIRE(trial.until(TankAction::laid_mine, 5s));
    const Tile mine = trial.state().things.front().spot;
    REQUIRE(std::abs(mine.x - trial.player().tile().x) <= 1);
    SECTION("driving on it loses a life") {
        trial.wait(1s);
        trial.drive_to(up, mine);
        CHECK(trial.cause_of_end_of(trial.player()) == Cause::blast);
    }
    SECTION("a shell turns it on its layer") {
        trial.wait(ticks(450ms));
        CHECK(trial.play_out(shoot(up), ticks(1500ms)) == Outcome::won);
        CHECK(trial.cause_of_end_of(trial.enemy()) == Cause::blast);
    }
}

TEST_CASE("a Ghost shows only in mud, in lamplight and when it fires") {
    Sketch field = Sketch({30, 34}).with(TankKind::ghost, {8, 8}, holding);
    const auto is_seen_on = [](const Sketch& sketch) {
        const MissionTrial trial(sketch);
        return is_visible(trial.state(), trial.rules(), trial.enemy());
    };
    CHECK_FALSE(is_seen_on(field));
    CHECK(is_seen_on(Sketch(field).with(Terrain::mud, {8, 8}, 2, 2)));
    CHECK(is_seen_on(Sketch(field).with(ThingKind::lamp, {13, 8})));
    CHECK_FALSE(is_seen_on(Sketch(field).with(ThingKind::lamp, {15, 8})));

    field.map.player_starts = {{8, 20}};
    MissionTrial trial(field);
    REQUIRE(trial.until([&] { return is_visible(trial.state(), trial.rules(), trial.enemy()); }, 2s));
    CHECK(trial.enemy().wind_up);
    SECTION("ignoring its wind-up loses a life") {
        trial.wait(2s);
        CHECK(trial.lives_lost() == 1);
    }
    SECTION("stepping aside and back wins") {
        trial.wait(trial.rules().missions.reaction_time);
        trial.drive_to(right, {10, 20});
        trial.wait(1s);
        trial.drive_to(left, {8, 20});
        CHECK(trial.play_out(shoot(up), 1s) == Outcome::won);
        CHECK(trial.lives_lost() == 0);
    }
}

TEST_CASE("a dummy never fires, however long it is left") {
    MissionTrial trial(Sketch({16, 20}).with(TankKind::dummy, {16, 10}));
    trial.wait(2min);
    CHECK(trial.all<WindUpStarted>().empty());
    CHECK(trial.enemy().tile() != Tile{16, 10});
}

}
