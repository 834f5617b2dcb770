#include "siege_game.hpp"

namespace vt::test::siege_tests {

TEST_CASE_METHOD(SiegeGame, "towers come only from the shop, each once, and only between waves") {
    build(defense::Buy{back_pad, {}});
    CHECK(refusal(defense::Buy{middle_pad, {}}) == Refusal::not_on_offer);
    CHECK(refusal(defense::Build{middle_pad, TowerKind::cannon}) == Refusal::not_on_offer);
    CHECK(refusal(defense::BuyTwin{back_pad}) == Refusal::not_on_offer);
    start_wave(1);
    CHECK(refusal(defense::Move{back_pad, middle_pad}) == Refusal::wave_running);
    CHECK(refusal(Deal{}) == Refusal::wave_running);
}

TEST_CASE_METHOD(SiegeGame, "undo puts a tower back into the shop, until the next deal") {
    const defense::BuildState before = built();
    build(defense::Buy{back_pad, {}});
    build(defense::Undo{});
    CHECK(built() == before);
    build(defense::Buy{back_pad, {}});
    const Gold gold = built().gold;
    tick({Deal{}});
    CHECK(built().gold == gold - 10);
    CHECK(deal_price(state, rules) == 20);
    CHECK(refusal(defense::Undo{}) == Refusal::nothing_to_undo);
}

TEST_CASE_METHOD(SiegeGame, "every deal has three towers up to the era's level, one of them a twin") {
    put(back_pad, TowerKind::mortar);
    put(middle_pad, TowerKind::frost, 2);
    built().gold = 1'000'000;
    for (int wave = 1; wave <= last_wave; ++wave) {
        state.site.wave = wave;
        tick({Deal{}});
        const std::vector<defense::Offer>& offers = built().offers;
        REQUIRE(offers.size() == 3);
        CHECK(std::ranges::max(offers, {}, &defense::Offer::level).level <= (wave + 5) / 6);
        CHECK(std::ranges::any_of(offers, [&](const defense::Offer& offer) {
            return offer.tower().matches(tower(back_pad)) || offer.tower().matches(tower(middle_pad));
        }));
    }
}

TEST_CASE_METHOD(SiegeGame, "merging gives 10 more range and 1.8 times the damage, rounded down") {
    put(front_pad, TowerKind::cannon);
    for (int level = 1; const Health damage : {18, 32, 57}) {
        put(back_pad, TowerKind::cannon, level);
        const int range = range_of(rules.site, TowerKind::cannon, level++);
        build(defense::Move{back_pad, front_pad});
        CHECK(site_events<defense::CommandDone>().back().damage == damage);
        CHECK(site_events<defense::CommandDone>().back().range == range + 10);
    }
}

}
