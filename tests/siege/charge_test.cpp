#include "siege_game.hpp"

namespace vt::test::siege_tests {

TEST_CASE_METHOD(SiegeGame, "a shell that crosses no tower deals its own damage") {
    start_empty_wave();
    add_standing(in_the_line_of_fire);
    fire();
    CHECK(damage_taken() == 12);
    CHECK(events_of<ShellCharged>(events).empty());
}

TEST_CASE_METHOD(SiegeGame, "the towers in a line add two and a half seconds of their damage each") {
    put(back_pad, TowerKind::cannon, 2);
    put(middle_pad, TowerKind::gatling);
    start_empty_wave();
    add_standing(in_the_line_of_fire);
    fire();
    CHECK(damage_taken() == 12 + 45 + 40);
    CHECK(events_of<ShellCharged>(events).size() == 2);
    CHECK(state.tally.best_shot == damage_taken());
}

TEST_CASE_METHOD(SiegeGame, "a shell through frost and a mortar chills and bursts") {
    put(back_pad, TowerKind::frost);
    put(middle_pad, TowerKind::mortar);
    start_empty_wave();
    add_standing(in_the_line_of_fire);
    add_standing(in_the_line_of_fire + tiles(2));
    fire();
    CHECK(attacker(1).chill_percent == 30);
    CHECK(damage_taken(1) == damage_taken(0) * 30 / 100);
}

TEST_CASE_METHOD(SiegeGame, "a tower lends again only after it has recharged") {
    put(back_pad, TowerKind::cannon);
    start_empty_wave();
    add_standing(in_the_line_of_fire);
    for (int shot = 0; shot < 4; ++shot) fire();
    CHECK(events_of<ShellCharged>(events).size() == 1);
    fire();
    CHECK(events_of<ShellCharged>(events).size() == 2);
}

TEST_CASE_METHOD(SiegeGame, "a shell that misses gives its charge back") {
    put(back_pad, TowerKind::cannon);
    start_empty_wave();
    for (int shot = 0; shot < 2; ++shot) fire();
    CHECK(events_of<ShellCharged>(events).size() == 2);
}

TEST_CASE_METHOD(SiegeGame, "a shell that kills flies on with the damage that is left") {
    put(back_pad, TowerKind::cannon);
    start_empty_wave();
    add_standing(in_the_line_of_fire, 10);
    add_standing(in_the_line_of_fire);
    fire();
    REQUIRE(state.site.attackers.size() == 1);
    CHECK(damage_taken() == 12 + 25 - 10);
}

TEST_CASE_METHOD(SiegeGame, "towers block the tank, and empty pads and the road do not") {
    const bool has_tower = GENERATE(false, true);
    if (has_tower) put(front_pad, TowerKind::cannon);
    start_empty_wave();
    tick({Steer{battle::drive(Direction::up)}});
    wait(6s);
    CHECK(state.tank().tile().y == (has_tower ? 27 : 0));
}

TEST_CASE_METHOD(SiegeGame, "an attacker wrecks the tank for three seconds, and it costs no life") {
    start_empty_wave();
    add_standing(in_the_line_of_fire);
    tick({Steer{battle::drive(Direction::up)}});
    while (state.tank().alive && state.now < 5s) tick();
    tick({Steer{}});
    wait(ticks(2900ms));
    CHECK_FALSE(state.tank().alive);
    wait(ticks(200ms));
    CHECK(state.tank().alive);
    CHECK(state.site.lives == rules.site.lives);
}

TEST_CASE_METHOD(SiegeGame, "the tank stands still between waves, and makes way for a new tower") {
    state.tank().position = battle::hull_centre({12, 30});
    tick({Steer{battle::drive(Direction::up)}});
    wait(1s);
    CHECK(state.tank().tile() == Tile{12, 30});
    build(defense::Buy{back_pad, {}});
    CHECK(battle::hull_fits(state.field.field.terrain, state.tank().tile()));
    CHECK(state.tank().tile() != Tile{12, 30});
}

}
