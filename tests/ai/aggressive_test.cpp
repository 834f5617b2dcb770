#include "enemy_trial.hpp"

namespace vt::test::ai_tests {

TEST_CASE("an aggressive tank crosses the field to hunt the player") {
    EnemyTrial battle({"A", "", "..P"});
    CHECK(battle.with_player_at({32, 30}).player_is_hit_within(20s));
    CHECK(battle.distance_to_player() <= 17);
    CHECK(battle.all<AlertRaised>().empty());
}

TEST_CASE("an aggressive tank shoots through a breakable wall") {
    EnemyTrial battle({"P.#.......A", "..#", "###"});
    CHECK(battle.player_is_hit_within(8s));
    CHECK(battle.all<WallHit>().size() == 6);
}

TEST_CASE("an aggressive tank leads a moving target, except on easy") {
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::normal, Difficulty::hard);
    EnemyTrial battle({"P"}, difficulty);
    battle.maroon_enemy(TankKind::aggressive, {20, 8}, Direction::up);
    CHECK(battle.player_is_hit_within(5s, drive(Direction::right)) == (difficulty != Difficulty::easy));
}

TEST_CASE("an aggressive tank races for a crate, and the others leave it") {
    const char* enemy = GENERATE("........A", "........D", "........R");
    EnemyTrial battle({std::string("C") + (enemy + 1), "", "P"});
    battle.with_player_at({30, 30}).wait(4s);
    CHECK((battle.enemy().explosive_shells > 0) == (battle.enemy().kind == TankKind::aggressive));
}

TEST_CASE("several aggressive tanks come from different sides") {
    EnemyTrial battle({"..............A..A", "", "P"});
    battle.with_player_at({16, 22}).shield_player();
    battle.wait(15s);
    CHECK(direction_to(battle.player().tile(), battle.enemy(1).tile()) !=
          direction_to(battle.player().tile(), battle.enemy(2).tile()));
}

TEST_CASE("on hard an enemy flanks the side that the player faces") {
    const Difficulty difficulty = GENERATE(Difficulty::normal, Difficulty::hard);
    EnemyTrial battle({"", "", "", "", "", "", "", "", "..........A", "", "P"}, difficulty);
    battle.with_player_at({16, 22}).shield_player();
    battle.wait(10s);
    CHECK((direction_to(battle.player().tile(), battle.enemy().tile()) == battle.player().facing) ==
          (difficulty == Difficulty::normal));
}

TEST_CASE("an enemy reacts after a delay that difficulty sets") {
    for (const auto& [difficulty, delay] :
         {std::pair{Difficulty::easy, 500ms}, std::pair{Difficulty::normal, 350ms},
          std::pair{Difficulty::hard, 200ms}}) {
        EnemyTrial battle({"A.~", "..~", "~~~", "P"}, difficulty);
        battle.with_player_at({20, 20}).wait(1s);
        battle.with_player_at({8, 0}).wait(ticks(delay));
        CHECK_FALSE(battle.enemy().wind_up);
        battle.tick();
        CHECK(battle.enemy().wind_up);
    }
}

TEST_CASE("an enemy leaves a lane in which its shell was cancelled") {
    EnemyTrial battle({"", "", "", "", "P...........A"});
    REQUIRE(battle.wait_until([&] { return battle.enemy().shots_fired == 1; }, 2s));
    battle.tick(shoot(Direction::right));
    battle.wait(4s);
    CHECK(battle.enemy().shots_cancelled == 1);
    CHECK(battle.enemy().shots_fired == 1);
    CHECK(battle.enemy().tile().y != 4);
}

TEST_CASE("an enemy does not shoot a friend in the back") {
    EnemyTrial battle({"P.~~~~A.~~A.~", "..~~~~..~~..~", "~~~~~~~~~~~~~"});
    battle.enemy(1).reload = 1h;
    battle.wait(6s);
    CHECK(battle.enemy(2).shots_fired == 0);
}

TEST_CASE("enemies hold fire at a shielded player") {
    EnemyTrial battle({"P.........A"});
    battle.player().shield = 3s;
    battle.wait(3s);
    CHECK(battle.all<WindUpStarted>().empty());
    CHECK(battle.player_is_hit_within(3s));
}

TEST_CASE("on easy an enemy's range is shorter") {
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::normal);
    EnemyTrial battle({"A.~...........P", "..~", "~~~"}, difficulty);
    CHECK(battle.player_is_hit_within(5s) == (difficulty == Difficulty::normal));
}

TEST_CASE("of two players an aggressive tank hunts the nearer") {
    EnemyTrial battle({"P", "", "", "", ".........................A", "", "P"});
    battle.state.tanks[1].position = hull_centre({33, 14});
    REQUIRE(battle.wait_until([&] { return !battle.all<TankDestroyed>().empty(); }, 20s));
    CHECK(battle.all<TankDestroyed>().front().tank == TankId{1});
}

}
