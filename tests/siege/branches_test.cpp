#include "siege_game.hpp"
#include "voxel_tanks/defense/strike.hpp"

namespace vt::test::siege_tests {
namespace {

constexpr Length beside_side_pad = 8 * defense::cell_length;

struct Branched : SiegeGame {
    void begin_with(Branch branch, int rank = 1) {
        put(side_pad, branch, rank);
        start_empty_wave();
    }

    void merge_into_front(Branch kept, Branch absorbed, int rank = 1) {
        put(front_pad, kept, rank);
        put(back_pad, absorbed, rank);
        build(defense::Move{back_pad, front_pad});
    }

    Health damage_of_tower(PadId pad) { return weapon_of(rules.site, tower(pad)).damage; }
};

}

TEST_CASE_METHOD(Branched, "a tower of level 3 must choose one of its own two branches before a wave") {
    put(front_pad, TowerKind::cannon, 2);
    put(back_pad, TowerKind::cannon, 2);
    CHECK(refusal(defense::ChooseBranch{front_pad, Branch::rail}) == Refusal::no_choice);
    build(defense::Move{back_pad, front_pad});
    CHECK(refusal(defense::StartWave{}) == Refusal::choice_waits);
    CHECK(refusal(defense::ChooseBranch{front_pad, Branch::pulse}) == Refusal::no_choice);
    build(defense::ChooseBranch{front_pad, Branch::breaker});
    CHECK(tower(front_pad).rank_in(Branch::breaker) == 1);
    CHECK_FALSE(refusal(defense::StartWave{}));
}

TEST_CASE_METHOD(Branched, "like branches merge into a master, and unlike ones into a hybrid") {
    merge_into_front(Branch::rail, Branch::rail);
    CHECK(tower(front_pad).ranks == defense::BranchRanks{2, 0});
    merge_into_front(Branch::rail, Branch::breaker);
    CHECK(tower(front_pad).ranks == defense::BranchRanks{1, 1});
    CHECK(tower(front_pad).level == 4);
}

TEST_CASE_METHOD(Branched, "above level 4, the tower that is dropped on keeps its form") {
    merge_into_front(Branch::napalm, Branch::minelayer, 2);
    CHECK(tower(front_pad).level == 5);
    CHECK(tower(front_pad).ranks == defense::BranchRanks{2, 0});
}

TEST_CASE_METHOD(Branched, "Rail hits the attacker behind its target, and none beside the line") {
    built().pad(side_pad).cell = {10, road_row};
    begin_with(Branch::rail);
    add_standing(beside_side_pad);
    add_standing(beside_side_pad - defense::cell_length);
    add_standing(beside_side_pad - 4 * defense::cell_length);
    tick();
    CHECK(damage_taken(1) == damage_of_tower(side_pad));
    CHECK(damage_taken(2) == 0);
}

TEST_CASE_METHOD(Branched, "Breaker lets a gatling through armour") {
    begin_with(Branch::breaker);
    add_standing(beside_side_pad, sturdy, AttackerKind::armoured);
    const defense::Weapon gatling{TowerKind::gatling, 100};
    CHECK(apply_damage(attacker(), rules.site, gatling, false) == 50);
    tick();
    CHECK(apply_damage(attacker(), rules.site, gatling, false) == 115);
}

TEST_CASE_METHOD(Branched, "Spin-up deals more with each hit on one target") {
    begin_with(Branch::spin_up, 2);
    add_standing(beside_side_pad);
    wait(2s);
    const auto shots = site_events<defense::TowerFired>();
    CHECK(std::ranges::adjacent_find(shots, std::greater_equal{}, &defense::TowerFired::dealt) ==
          shots.end());
    CHECK(shots.size() == 8);
}

TEST_CASE_METHOD(Branched, "Tracer's mark lets another tower reach its target and hurt it more") {
    put(front_pad, TowerKind::cannon);
    built().pad(front_pad).cell = {6, 7};
    const bool is_marked = GENERATE(false, true);
    begin_with(is_marked ? Branch::tracer : Branch::spin_up);
    add_standing(beside_side_pad);
    wait(ticks(500ms));
    const auto shots = site_events<defense::TowerFired>();
    const auto by_cannon = std::ranges::find(shots, front_pad, &defense::TowerFired::pad);
    CHECK((by_cannon == shots.end() ? 0 : by_cannon->dealt) == (is_marked ? 12 : 0));
}

TEST_CASE_METHOD(Branched, "Napalm burns the road where it lands, for three seconds") {
    begin_with(Branch::napalm);
    add_standing(beside_side_pad);
    tick();
    built().pad(side_pad).tower.reset();
    wait(4s);
    CHECK(site_events<defense::HazardHit>().size() == 6);
    CHECK(state.site.hazards.empty());
}

TEST_CASE_METHOD(Branched, "Minelayer stores four idle shots, and each bursts under an attacker") {
    begin_with(Branch::minelayer);
    wait(30s);
    REQUIRE(state.site.hazards.size() == 4);
    const Health damage = damage_of_tower(side_pad);
    built().pad(side_pad).tower.reset();
    add_standing(state.site.hazards.front().place);
    tick();
    CHECK(damage_taken() == damage);
    CHECK(state.site.hazards.size() == 3);
}

TEST_CASE_METHOD(Branched, "Brittle makes blasts hurt more, and nothing else") {
    begin_with(Branch::brittle);
    add_standing(beside_side_pad);
    tick();
    CHECK(apply_damage(attacker(), rules.site, {.damage = 100}, true) == 150);
    CHECK(apply_damage(attacker(), rules.site, {.damage = 100}, false) == 100);
}

TEST_CASE_METHOD(Branched, "Pulse stops all in range for a moment, and then lets them go") {
    begin_with(Branch::pulse);
    for (const Length place : {beside_side_pad, beside_side_pad - tile_length}) add_standing(place);
    tick();
    attacker(1).haste_percent = 0;
    wait(ticks(800ms));
    CHECK(attacker(1).travelled == beside_side_pad - tile_length);
    wait(1s);
    CHECK(attacker(1).travelled > beside_side_pad - tile_length);
}

TEST_CASE_METHOD(Branched, "a second pulse does not stop an attacker that has only just been let go") {
    begin_with(Branch::pulse);
    add_standing(beside_side_pad - tile_length);
    tick();
    attacker(0).haste_percent = 0;
    wait(1s);
    for (defense::Pad& pad : state.site.build_state.pads)
        if (pad.tower) pad.tower->next_pulse = pad.tower->reload = Ticks::zero();
    tick();
    const Length at_second_pulse = attacker(0).travelled;
    wait(ticks(200ms));
    CHECK(attacker(0).travelled > at_second_pulse);
}

}
