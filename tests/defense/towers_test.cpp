#include <rapidcheck.h>

#include "defense_game.hpp"
#include "support/openings.hpp"

namespace vt::test::defense_tests {

TEST_CASE_METHOD(DefenseGame,
                 "merging two towers of one kind and level makes one of the next, on the pad dropped on") {
    tick({Build{first_pad, TowerKind::mortar}, Build{second_pad, TowerKind::mortar},
          Move{first_pad, second_pad}});
    CHECK_FALSE(tower(first_pad));
    CHECK(tower(second_pad) == Tower{TowerKind::mortar, 2});
}

TEST_CASE_METHOD(
    DefenseGame,
    "each level adds 10 to the range and multiplies the damage by 1.8, rounded down every time") {
    for (int level = 1; const Health damage : {10, 18, 32, 57, 102, 183}) {
        CHECK(damage_of(rules, TowerKind::cannon, level) == damage);
        for (const int beyond : {-2, 2}) {
            DefenseGame game;
            game.state.build_state.pad(first_pad).cell = {0, 5};
            game.tower(first_pad) = {TowerKind::cannon, level};
            game.add_attacker(AttackerKind::boss, 110 + 10 * level + beyond);
            game.tick();
            CHECK(game.wounds().at(0) == (beyond < 0 ? damage : 0));
        }
        ++level;
    }
}

TEST_CASE_METHOD(DefenseGame, "a tower dropped on one that does not match swaps with it") {
    tick({Build{first_pad, TowerKind::cannon}, Build{second_pad, TowerKind::cannon}, BuyTwin{second_pad},
          Move{first_pad, second_pad}});
    CHECK(tower(first_pad)->level == 2);
    CHECK(tower(second_pad)->level == 1);
}

TEST_CASE_METHOD(DefenseGame, "a twin costs the level-1 towers in it, and a sale returns 70% of it all") {
    tick({Build{first_pad, TowerKind::gatling}, Build{first_pad, TowerKind::gatling}, BuyTwin{first_pad}});
    CHECK(tower(first_pad)->level == 3);
    CHECK(state.build_state.gold == 10'000 - 280);
    tick({Sell{first_pad}});
    CHECK(state.build_state.gold == 10'000 - 280 + 196);
    CHECK(state.score == 0);
}

TEST_CASE_METHOD(
    DefenseGame,
    "towers can be moved during a wave, and then need three seconds to set up; a new one needs one") {
    const bool moved = GENERATE(true, false);
    if (moved) tick({Build{second_pad, TowerKind::cannon}, Move{second_pad, first_pad}});
    add_attacker(AttackerKind::boss, 160);
    tick({moved ? Command{Move{first_pad, second_pad}} : Command{Build{first_pad, TowerKind::cannon}}});
    wait((moved ? 3s : 1s) - one_tick);
    CHECK(count<TowerFired>() == 0);
    tick();
    CHECK(count<TowerFired>() == 1);
}

TEST_CASE_METHOD(DefenseGame, "a tower aims at the first, the strongest or the nearest, as it is set") {
    const TargetPriority aim =
        GENERATE(TargetPriority::first, TargetPriority::strongest, TargetPriority::nearest);
    tick({Build{first_pad, TowerKind::cannon}, SetAim{first_pad, aim}});
    add_attacker(AttackerKind::plain, 320);
    add_attacker(AttackerKind::plain, 170, 5'000);
    add_attacker(AttackerKind::plain, 240);
    tick();
    CHECK(wounds().at(index_of(aim)) == 10);
}

TEST_CASE_METHOD(DefenseGame, "a gatling fires four times a second, for half damage against armour") {
    const AttackerKind attacker_kind = GENERATE(AttackerKind::heavy, AttackerKind::armoured);
    tower(first_pad) = {TowerKind::gatling};
    add_attacker(attacker_kind, 200);
    wait(1s);
    CHECK(wounds().at(0) == (attacker_kind == AttackerKind::armoured ? 8 : 16));
}

TEST_CASE_METHOD(DefenseGame, "a mortar hits up to three close together, for half damage against the fast") {
    tower(first_pad) = {TowerKind::mortar};
    for (const int place : {300, 200, 290}) add_attacker(AttackerKind::plain, place);
    for (const int place : {280, 275}) add_attacker(AttackerKind::fast, place);
    tick();
    CHECK(wounds() == std::vector<Health>{14, 0, 14, 7, 0});
}

TEST_CASE_METHOD(DefenseGame, "frost slows all in range, more with each level up to 60%, and wears off") {
    const auto [level, percent] = GENERATE(std::pair{1, 30}, std::pair{4, 36}, std::pair{25, 60});
    tower(first_pad) = {TowerKind::frost, level};
    for (const int place : {250, 230}) add_attacker(AttackerKind::plain, place, 1'000'000'000);
    wait(Ticks{2});
    for (const Attacker& attacker : state.attackers)
        CHECK(attacker.speed == range_units(75) / 60 * (100 - percent) / 100);
    tick({Sell{first_pad}});
    wait(2s);
    CHECK(state.attackers.at(0).speed == range_units(75) / 60);
}

TEST_CASE_METHOD(DefenseGame, "a refusal says why") {
    state.build_state.gold = 59;
    tick({Build{first_pad, TowerKind::cannon}});
    CHECK(refusal(Build{second_pad, TowerKind::cannon}) == Refusal::gold);
    CHECK(refusal(Clear{buried_pad}) == Refusal::gold);
    CHECK(refusal(Build{first_pad, TowerKind::frost}) == Refusal::taken);
    CHECK(refusal(Move{first_pad, buried_pad}) == Refusal::rubble);
    CHECK(refusal(Move{first_pad, first_pad}) == Refusal::same_pad);
    CHECK(refusal(Sell{second_pad}) == Refusal::no_tower);
    CHECK(refusal(Clear{first_pad}) == Refusal::no_rubble);
    tower(first_pad)->level = rules.highest_level;
    CHECK(refusal(BuyTwin{first_pad}) == Refusal::highest_level);
}

TEST_CASE_METHOD(DefenseGame, "undo takes back everything since the last wave, and nothing during one") {
    const BuildState before = state.build_state;
    tick({Clear{buried_pad}, Build{buried_pad, TowerKind::frost}, BuyTwin{buried_pad}, Sell{buried_pad}});
    tick({Undo{}, Undo{}, Undo{}, Undo{}});
    CHECK((state.build_state == before));
    tick({Build{first_pad, TowerKind::cannon}, StartWave{}});
    CHECK(refusal(Undo{}) == Refusal::wave_running);
    finish_wave();
    CHECK(refusal(Undo{}) == Refusal::nothing_to_undo);
}

TEST_CASE("whatever is asked is what is done, and no command makes gold out of nothing") {
    REQUIRE(rc::check([](Seed seed) {
        const Rules rules;
        State state = test::opening_of({.seed = seed, .first_wave = 20}, rules);
        const Gold wealth = state.build_state.gold;
        Random random(seed);
        for (int turn = 0; turn < 300; ++turn) {
            const PadId one = random.pick(state.build_state.pads).id;
            const PadId other = random.pick(state.build_state.pads).id;
            const TowerKind kind = random.pick(every<TowerKind>());
            const Command command =
                random.pick(Commands{Build{one, kind}, Build{other, kind}, Move{one, other}, BuyTwin{one},
                                     Sell{one}, Clear{one}, Undo{}});
            const CommandResult answer = preview(state, rules, command);
            const BuildState expected = answer.refusal ? state.build_state : answer.after;
            step(state, rules, {command});
            Gold worth = state.build_state.gold;
            for (const Pad& pad : state.build_state.pads)
                worth += pad.tower ? worth_of(rules, pad.tower->kind, pad.tower->level) : 0;
            RC_ASSERT(state.build_state == expected && state.build_state.gold >= 0 && worth <= wealth);
        }
    }));
}

TEST_CASE_METHOD(DefenseGame,
                 "clearing rubble costs 40 gold, and half as much again each time, rounded down to tens") {
    for (const Gold price : {40, 60, 90, 130, 190}) {
        state.build_state.pad(buried_pad).buried = true;
        const Gold before = state.build_state.gold;
        tick({Clear{buried_pad}});
        CHECK(before - state.build_state.gold == price);
    }
}

TEST_CASE_METHOD(DefenseGame, "towers merged or swapped during a wave hold fire for three seconds") {
    tower(first_pad) = {TowerKind::cannon};
    tower(second_pad) = {GENERATE(TowerKind::cannon, TowerKind::mortar)};
    add_attacker(AttackerKind::boss, 120);
    tick({Move{second_pad, first_pad}});
    wait(3s - one_tick);
    CHECK(count<TowerFired>() == 0);
    tick();
    CHECK(count<TowerFired>() > 0);
}

TEST_CASE_METHOD(DefenseGame, "a tower moved as a wave ends is ready for the next") {
    tower(second_pad) = {TowerKind::cannon};
    add_attacker(AttackerKind::plain, 660);
    tick({Move{second_pad, first_pad}});
    REQUIRE(state.phase == Phase::preparation);
    add_attacker(AttackerKind::plain, 240);
    tick();
    CHECK(count<TowerFired>() == 1);
}

TEST_CASE_METHOD(DefenseGame, "the last 200 actions can be undone") {
    tick({Build{first_pad, TowerKind::cannon}});
    tick(Commands(200, SetAim{first_pad, TargetPriority::nearest}));
    tick(Commands(200, Undo{}));
    CHECK(count<CommandRefused>() == 0);
    CHECK(tower(first_pad) == Tower{TowerKind::cannon});
    CHECK(refusal(Undo{}) == Refusal::nothing_to_undo);
}

TEST_CASE_METHOD(DefenseGame, "a mortar's shell reaches 40 paces from its target") {
    tower(first_pad) = {TowerKind::mortar};
    for (const int place : {300, 261, 259}) add_attacker(AttackerKind::plain, place);
    tick();
    CHECK(wounds() == std::vector<Health>{14, 14, 0});
}

TEST_CASE_METHOD(DefenseGame, "where two frosts meet, the stronger one counts") {
    tower(first_pad) = {TowerKind::frost, 6};
    tower(second_pad) = {TowerKind::frost, 1};
    add_attacker(AttackerKind::plain, 270);
    wait(Ticks{2});
    CHECK(state.attackers.at(0).speed == range_units(75) / 60 * 60 / 100);
}

TEST_CASE_METHOD(DefenseGame, "no tower wastes a shot on an attacker that another has just killed") {
    tower(first_pad) = tower(second_pad) = {TowerKind::cannon};
    add_attacker(AttackerKind::plain, 280, 10);
    add_attacker(AttackerKind::plain, 260);
    tick();
    CHECK(wounds() == std::vector<Health>{10});
}

TEST_CASE_METHOD(DefenseGame, "a tower that the rules do not list is neither offered nor built") {
    rules.towers.pop_back();
    CHECK(std::ranges::count(offers_in(state, rules), TowerKind::frost, &Offer::kind) == 0);
    CHECK(preview(state, rules, Build{first_pad, TowerKind::frost}).refusal == Refusal::not_on_offer);
    CHECK_FALSE(preview(state, rules, Build{first_pad, TowerKind::mortar}).refusal);
}

}
