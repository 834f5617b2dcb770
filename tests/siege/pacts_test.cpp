#include <set>

#include "siege_game.hpp"

namespace vt::test::siege_tests {
namespace {

struct Bound : SiegeGame {
    void take(Pact pact) {
        state.pact_offers = {pact};
        tick({TakePact{pact}});
    }

    std::ptrdiff_t pads_that_are(bool defense::Pad::*condition) {
        return std::ranges::count(built().pads, true, condition);
    }
};

}

TEST_CASE_METHOD(Bound, "each of the first four boss waves offers three new pacts, and one must be taken") {
    std::set<Pact> seen;
    for (const int wave : {6, 12, 18, 24}) {
        start_wave(wave);
        clear_wave();
        seen.insert(state.pact_offers.begin(), state.pact_offers.end());
        CHECK(refusal(defense::StartWave{}) == Refusal::choice_waits);
        if (!state.pacts.empty()) CHECK(refusal(TakePact{state.pacts.back()}) == Refusal::no_choice);
        tick({TakePact{state.pact_offers.at(1)}});
    }
    CHECK(seen.size() == 12);
    CHECK(events_of<PactTaken>(events).size() == 4);
}

TEST_CASE_METHOD(Bound, "the second gate lets every third attacker skip road, for more gold") {
    take(Pact::second_gate);
    start_wave(1);
    CHECK(state.site.spawns.at(1).shortcut == 0);
    CHECK(state.site.spawns.at(2).shortcut > 0);
    CHECK(wave_gold(site_rules(state, rules), 10) > wave_gold(rules.site, 10) * 5 / 4);
}

TEST_CASE_METHOD(Bound, "a flood muddies the road and drowns two pads, whose towers move to free ones") {
    put(side_pad, TowerKind::mortar, 2);
    take(Pact::flood);
    CHECK(pads_that_are(&defense::Pad::flooded) == 2);
    CHECK(std::ranges::count(state.site.road.cells, true, &defense::RoadCell::muddy) == 7);
    CHECK(tower(middle_pad).level == 2);
    CHECK(refusal(defense::Clear{side_pad}) == Refusal::flooded);
}

TEST_CASE_METHOD(Bound, "a tower that a pact leaves no pad for is paid for in full") {
    for (const PadId pad : {back_pad, middle_pad, front_pad, side_pad}) put(pad, TowerKind::cannon, 2);
    const Gold gold = built().gold;
    take(Pact::ramparts);
    CHECK(built().gold == gold + 200);
    CHECK(state.site.lives == rules.site.lives + 15);
}

TEST_CASE_METHOD(Bound, "kinship lends a branch to the neighbour, and gives bosses another trait") {
    put(back_pad, Branch::pulse);
    put(middle_pad, TowerKind::cannon);
    put(front_pad, TowerKind::cannon);
    take(Pact::kinship);
    const auto stops = [&](PadId pad) {
        return weapon_on(built().pad(pad), built().pads, site_rules(state, rules)).has(defense::Effect::stop);
    };
    CHECK(stops(middle_pad));
    CHECK_FALSE(stops(front_pad));
    CHECK(traits_in_era(state, rules, 1).size() == 2);
}

TEST_CASE_METHOD(Bound, "overcharge and water wheels change what a tower lends, and how often") {
    put(back_pad, TowerKind::cannon);
    take(Pact::overcharge);
    take(Pact::hydropower);
    start_empty_wave();
    add_standing(in_the_line_of_fire);
    for (int shot = 0; shot < 4; ++shot) fire();
    const std::vector<ShellCharged> charges = events_of<ShellCharged>(events);
    CHECK(charges.size() == 2);
    CHECK(charges.at(0).damage == 12 + 40);
    CHECK(std::ranges::count(state.ground, Terrain::water) == 36);
}

TEST_CASE_METHOD(Bound,
                 "high ground, long barrels, the quarry and the market change pads, range and prices") {
    const int range = range_of(rules.site, TowerKind::cannon, 1);
    take(Pact::high_ground);
    put(side_pad, TowerKind::cannon);
    CHECK(weapon_on(built().pad(side_pad), built().pads, rules.site).damage == 15);
    take(Pact::long_barrels);
    CHECK(range_of(site_rules(state, rules), TowerKind::cannon, 1) == range - 10 + 15);
    take(Pact::market);
    CHECK(pads_that_are(&defense::Pad::buried) == 3);
    CHECK(built().offers.front().price == 42);
    take(Pact::quarry);
    CHECK(pads_that_are(&defense::Pad::buried) == 0);
}

TEST_CASE_METHOD(Bound, "with the ram the tank hurts an attacker, and with the minefield a mine wrecks it") {
    take(Pact::ram);
    take(Pact::minefield);
    start_empty_wave();
    add_standing(in_the_line_of_fire);
    state.tank().position = battle::hull_centre({12, 15});
    wait(ticks(500ms));
    CHECK(state.tank().alive);
    CHECK(damage_taken() > 0);
    REQUIRE(state.site.hazards.size() == 5);
    state.tank().position =
        battle::hull_centre(battle::nearest_spot(state.site.road.point_at(state.site.hazards.front().place)));
    wait(1s);
    CHECK_FALSE(state.tank().alive);
}

TEST_CASE("on every board the pads fall in lines, and any pacts leave the tank room to drive") {
    const Rules rules = rules_for(Difficulty::normal);
    for (Seed seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        State state = new_game({seed}, rules, generate_board(rules, seed));
        const std::vector<defense::Pad>& pads = state.site.build_state.pads;
        for (const defense::Pad& pad : pads)
            CHECK(std::ranges::any_of(directions, [&](Direction side) {
                return std::ranges::count(pads, moved(pad.cell, side), &defense::Pad::cell) > 0;
            }));
        CHECK(line_of_fire(state.tank()).crosses(pads.front()));
        auto pacts = every<Pact>();
        Random(seed).shuffle(pacts);
        for (const Pact pact : std::span(pacts).first(4)) state = after_pact(state, rules, pact);
        TerrainGrid built_up = state.field.field.terrain;
        for (const defense::Pad& pad : state.site.build_state.pads)
            fill_cell(built_up, pad.cell, Terrain::water);
        CHECK(is_in_one_piece(built_up, state.tank().home));
    }
}

}
