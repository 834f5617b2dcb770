#include "support/catch.hpp"
#include "support/mission_trial.hpp"
#include "voxel_tanks/replay/campaign_progress.hpp"

namespace vt::test::replay_tests {

using namespace battles;
using enum Direction;

TEST_CASE("a depot falls to two shells, and that wins with enemies left") {
    MissionTrial trial(Sketch({4, 20}, {Objective::depots})
                           .with(ThingKind::depot, {4, 10})
                           .with(TankKind::dummy, {30, 30}, holding));
    CHECK(trial.play_out(shoot(up), 5s) == Outcome::won);
    CHECK(trial.player().shots_fired == 2);
    CHECK(trial.enemy().alive);
}

TEST_CASE("reaching the exit wins") {
    MissionTrial trial(Sketch({4, 20}, {Objective::exit}).with(ThingKind::exit, {4, 10}));
    CHECK(trial.play_out({}, 5s) == Outcome::undecided);
    CHECK(trial.play_out(drive(up), 2s) == Outcome::won);
}

TEST_CASE("raiders go for the base, the player's shells spare it, and its fall loses") {
    MissionTrial trial(Sketch({4, 34}, {Objective::defend})
                           .with(ThingKind::base, {30, 34})
                           .with(TankKind::aggressive, {30, 0}, {}, 0));
    trial.tick(shoot(right));
    CHECK(trial.play_out({}, 1min) == Outcome::lost);
    CHECK(defeat_in(trial.state()) == Defeat::base);
    CHECK(std::ssize(trial.all<ThingHit>()) == trial.rules().missions.base_hits);
    CHECK(trial.enemy().shots_fired >= trial.rules().missions.base_hits);
}

TEST_CASE("the last rationed shell may still win through a chain of barrels, and a miss with it loses") {
    Sketch field = Sketch({4, 20}, {.ration = 1}).with(TankKind::dummy, {19, 7}, holding);
    for (const int x : {4, 8, 12, 16}) field.with(ThingKind::barrel, {x, 7});
    const Direction aim = GENERATE(up, right);
    MissionTrial trial(field);
    CHECK(trial.play_out(shoot(aim), 5s) == (aim == up ? Outcome::won : Outcome::lost));
}

TEST_CASE("a mission without shells goes on, and the gun only clicks") {
    MissionTrial trial(Sketch({4, 20}, {.ration = 0}).with(TankKind::dummy, {4, 7}, holding));
    CHECK(trial.play_out(shoot(up), 3s) == Outcome::undecided);
    CHECK(trial.times_of(TankAction::out_of_shells) > 0);
}

TEST_CASE("barrels block tanks, and stone shelters from their blast") {
    MissionTrial trial(Sketch({4, 20})
                           .with(ThingKind::barrel, {4, 10})
                           .with(TankKind::dummy, {7, 10}, holding)
                           .with(Terrain::solid, {6, 8}, 1, 6));
    trial.repeat(drive(up), 3s);
    CHECK(trial.player().tile() == Tile{4, 12});
    trial.tick(shoot(up));
    trial.repeat(drive(down), 2s);
    CHECK(trial.all<Blasted>().size() == 1);
    CHECK(trial.enemy().alive);
}

TEST_CASE("a reinforcement is announced two seconds ahead, and comes early to an empty field") {
    const bool clears_field = GENERATE(false, true);
    MissionTrial trial(
        Sketch({4, 20}).with(TankKind::dummy, {4, 16}, holding).with(TankKind::dummy, {30, 4}, holding, 20));
    if (clears_field) trial.tick(shoot(up));
    REQUIRE(trial.until(TankAction::announced, 30s));
    CHECK(trial.state().elapsed / 1s == (clears_field ? 0 : 18));
    trial.wait(2s - one_tick);
    CHECK_FALSE(trial.enemy(2).alive);
    trial.tick();
    CHECK(trial.enemy(2).alive);
}

TEST_CASE("a shield, a burst of speed and a clock each do their work for the player") {
    const auto after_taking = [](ThingKind pick_up) {
        MissionTrial trial(Sketch({4, 30})
                               .with(pick_up, {4, 28})
                               .with(TankKind::dummy, {30, 30}, {.patrols_to = Tile{30, 2}}));
        trial.repeat(drive(up), 2s);
        return trial.state();
    };
    const State plain = after_taking(ThingKind::crate);
    CHECK(running(after_taking(ThingKind::shield).tanks[0].shield));
    CHECK(after_taking(ThingKind::speed).tanks[0].speed == plain.tanks[0].speed * 3 / 2);
    CHECK(plain.tanks[1].moving());
    CHECK_FALSE(after_taking(ThingKind::clock).tanks[1].moving());
}

TEST_CASE("a clock in an enemy's hands halves the player's speed for three seconds") {
    MissionTrial trial(Sketch({0, 34}).with(ThingKind::clock, {30, 6}).with(TankKind::aggressive, {30, 2}));
    REQUIRE(trial.until([&] { return !trial.all<CrateCollected>().empty(); }, 5s));
    trial.repeat(drive(up), 1s);
    CHECK(trial.player().speed == trial.rules().player_speed / 2);
    trial.repeat(drive(up), 2s + one_tick);
    CHECK(trial.player().speed == trial.rules().player_speed);
}

TEST_CASE("stars are for the win, for losing no life and for the par, and the score tells them") {
    const auto [par, dies, stars] = GENERATE(table<Par, bool, int>({{{60, ParUnit::seconds}, false, 3},
                                                                    {{1, ParUnit::seconds}, false, 2},
                                                                    {{1, ParUnit::shells}, false, 3},
                                                                    {{0, ParUnit::shells}, false, 2},
                                                                    {{60, ParUnit::seconds}, true, 2},
                                                                    {{1, ParUnit::seconds}, true, 1}}));
    MissionTrial trial(
        Sketch({4, 20}, {.par = par}).with(TankKind::dummy, {4, 4}, holding).with(ThingKind::mine, {4, 24}));
    if (dies) trial.repeat(drive(down), 1s);
    trial.wait(3s);
    REQUIRE(trial.play_out(shoot(up), 2s) == Outcome::won);
    CHECK(stars_of(trial.state(), trial.rules()).count() == stars);
    CHECK(stars_in_score(trial.rules(), trial.state().score) == stars);
}

TEST_CASE("two players earn the second star only if neither has lost a life") {
    State state = MissionTrial(setup_for(first_mission, 1, 2)).state();
    state.outcome = Outcome::won;
    CHECK(stars_of(state, campaign_rules()).count() == 3);
    --state.tanks[GENERATE(0, 1)].lives;
    CHECK(stars_of(state, campaign_rules()).count() == 2);
}

TEST_CASE("a defense is not won if the base falls with the last enemy") {
    State state = MissionTrial(Sketch({4, 20}, {.objective = Objective::defend})
                                   .with(TankKind::dummy, {4, 4}, holding)
                                   .with(ThingKind::base, {20, 20}))
                      .state();
    state.tanks.back().lives = 0;
    CHECK(is_objective_met(state, campaign_rules()));
    state.things.clear();
    CHECK_FALSE(is_objective_met(state, campaign_rules()));
}

TEST_CASE("a win opens the next two missions of its chapter, and only a boss opens the next chapter") {
    const auto open_after = [](std::initializer_list<int> won) {
        replay::HighScores scores;
        for (const int number : won)
            scores.enter({.game = replay::GameId(number),
                          .leaderboard = {.mode = Mode::campaign, .mission = MissionNumber{number}},
                          .score = 10'000});
        const replay::CampaignProgress progress(scores, [](const replay::ScoreRow&) { return true; });
        std::vector<int> open;
        for (const MissionNumber mission : all_missions)
            if (progress.is_open(mission)) open.push_back(number_of(mission));
        return open;
    };
    CHECK(open_after({}) == std::vector{1});
    CHECK(open_after({1}) == std::vector{1, 2, 3});
    CHECK(open_after({1, 3, 5}) == std::vector{1, 2, 3, 4, 5, 6});
    CHECK(open_after({1, 2, 4, 6}) == std::vector{1, 2, 3, 4, 5, 6, 7});
}

TEST_CASE("no mission is won by doing nothing, by one player or two") {
    for (const MissionNumber mission : all_missions) {
        CAPTURE(number_of(mission));
        MissionTrial trial(setup_for(mission, 1, 1 + number_of(mission) % 2));
        CHECK_FALSE(is_won(trial.play_out({}, 2min)));
    }
}

TEST_CASE("nothing in the first mission can hurt") {
    const Mission& first = campaign_map(first_mission).mission.value();
    CHECK(first.things.empty());
    CHECK(std::ranges::count(first.enemies, TankKind::dummy, &EnemySpawn::kind) == std::ssize(first.enemies));
}

}
