#include "systems.hpp"

namespace vt::siege {
namespace {

constexpr int shop_stream = 3;
constexpr int pact_stream = 4;

std::optional<defense::Tower> any_owned_tower(const State& state, int highest_level, Random& random) {
    std::vector<defense::Tower> owned;
    for (const defense::Pad& pad : state.site.build_state.pads)
        if (pad.tower) owned.push_back(*pad.tower);
    if (owned.empty()) return std::nullopt;
    const int limit = std::max(highest_level, std::ranges::min(owned, {}, &defense::Tower::level).level);
    std::erase_if(owned, [limit](const defense::Tower& tower) { return tower.level > limit; });
    return random.pick(owned);
}

int any_level_up_to(int highest, Random& random) {
    const int first = random.between(1, highest);
    return std::max(first, random.between(1, highest));
}

}

Gold deal_price(const State& state, const Rules& rules) {
    return rules.deal_price * (1 + era_of_wave(rules, state.site.wave) + state.deals);
}

void deal_offers(State& state, const Rules& rules) {
    Random random(hash_combine(state.seed, shop_stream, state.site.wave, state.deals));
    const int highest_level = 1 + era_of_wave(rules, state.site.wave);
    std::vector<defense::TowerKind> kinds = tower_kinds(rules.site);
    random.shuffle(kinds);
    std::vector<defense::Offer>& offers = state.site.build_state.offers;
    offers.clear();
    if (const auto twin = any_owned_tower(state, highest_level, random))
        offers.push_back({twin->kind, twin->level});
    for (const defense::TowerKind kind : kinds)
        if (offers.size() < offers_dealt && std::ranges::count(offers, kind, &defense::Offer::kind) == 0)
            offers.push_back({kind, any_level_up_to(highest_level, random)});
    std::ranges::sort(offers, {}, &defense::Offer::kind);
    for (defense::Offer& offer : offers)
        offer.price = worth_of(rules.site, offer.kind, offer.level) *
                      (100 + terms_in_force(state, rules).price_percent) / 100;
}

void offer_pacts(State& state) {
    auto deck = every<Pact>();
    Random(hash_combine(state.seed, pact_stream)).shuffle(deck);
    const auto hand =
        std::span(deck).subspan(state.pacts.size() * pacts_offered % deck.size(), pacts_offered);
    state.pact_offers.assign(hand.begin(), hand.end());
}

}
