#include "siege_builder.hpp"

#include "siege_evaluator.hpp"

namespace vt::ai {
namespace {

using defense::Gold;
using defense::Pad;
using defense::PadId;

constexpr siege::Command deal_again = siege::Deal{};
constexpr int most_deals_a_wave = 4;
constexpr int least_gain_per_mille = 2;
constexpr int worth_of_a_free_pad_percent = 45;

class ExpertBuilder {
public:
    ExpertBuilder(const siege::State& state, const siege::Rules& rules, const SiegeBotConfig& config)
        : state_(state),
          rules_(rules),
          config_(config),
          evaluator_(state, rules),
          strength_(evaluator_.strength_of(pads())) {}

    siege::Command next() const {
        if (const auto pad = pad_awaiting_branch(state_.site.build_state, rules_.site))
            return defense::Command{best_branch(pads(), *pad)};
        if (const auto purchase = best_purchase()) return *purchase;
        if (const auto move = best_move()) return *move;
        if (const auto room = way_to_make_room()) return *room;
        if (wants_another_deal()) return deal_again;
        return start_wave;
    }

private:
    const std::vector<Pad>& pads() const { return state_.site.build_state.pads; }
    Gold gold() const { return state_.site.build_state.gold; }

    bool has_free_pad() const {
        return std::ranges::any_of(pads(), [](const Pad& pad) { return !pad.buried && !pad.tower; });
    }

    static std::vector<Pad> with_branch(std::vector<Pad> pads, defense::ChooseBranch choice) {
        ++pads[index_of(choice.pad)].tower.value().ranks[index_of(choice.branch) %
                                                         defense::branches_per_kind];
        return pads;
    }

    defense::ChooseBranch best_branch(const std::vector<Pad>& pads, PadId pad) const {
        return {pad, std::ranges::max(branches_of(pads[index_of(pad)].tower.value().kind), {},
                                      [&](defense::Branch branch) {
                                          return evaluator_.strength_of(with_branch(pads, {pad, branch}));
                                      })};
    }

    std::int64_t gain_from(defense::CommandResult result) const {
        while (const auto pad = pad_awaiting_branch(result.after, rules_.site))
            result.after.pads = with_branch(result.after.pads, best_branch(result.after.pads, *pad));
        return evaluator_.strength_of(result.after.pads) - strength_;
    }

    std::int64_t usual_gain_per_gold() const {
        Gold invested = 1;
        for (const Pad& pad : pads())
            invested += pad.tower ? worth_of(rules_.site, pad.tower->kind, pad.tower->level) : 0;
        return strength_ / invested;
    }

    std::optional<defense::Command> best_purchase() const {
        std::optional<defense::Command> best;
        std::int64_t best_gain = usual_gain_per_gold() * worth_of_a_free_pad_percent / 100;
        for (std::uint8_t slot = 0; const defense::Offer& offer : state_.site.build_state.offers) {
            const defense::OfferSlot here{slot++};
            if (offer.kind != config_.only_kind.value_or(offer.kind)) continue;
            for (const Pad& pad : pads()) {
                const defense::CommandResult result =
                    preview(state_.site, rules_.site, defense::Buy{pad.id, here});
                if (result.refusal) continue;
                if (const std::int64_t gain = gain_from(result) / offer.price; gain > best_gain) {
                    best_gain = gain;
                    best = defense::Buy{pad.id, here};
                }
            }
        }
        return best;
    }

    std::optional<defense::Command> best_move_by(std::int64_t least_gain, bool only_merges) const {
        std::optional<defense::Command> best;
        for (const Pad& from : pads()) {
            for (const Pad& to : pads()) {
                const bool merges = from.tower && to.tower && from.tower->matches(*to.tower);
                if (!from.tower || (!merges && (only_merges || (to.tower && to.id < from.id)))) continue;
                const defense::CommandResult result =
                    preview(state_.site, rules_.site, defense::Move{from.id, to.id});
                if (result.refusal) continue;
                if (const std::int64_t gain = gain_from(result); gain > least_gain) {
                    least_gain = gain;
                    best = defense::Move{from.id, to.id};
                }
            }
        }
        return best;
    }

    std::optional<defense::Command> best_move() const {
        return best_move_by(strength_ * least_gain_per_mille / 1'000, false);
    }

    std::optional<defense::Command> way_to_make_room() const {
        if (has_free_pad() || gold() < cheapest_useful_tower()) return std::nullopt;
        if (const auto merge = best_move_by(-strength_ / 20, true)) return merge;
        const auto lesser = [](const Pad& pad) {
            return pad.tower ? pad.tower->level : std::numeric_limits<int>::max();
        };
        const Pad weakest = std::ranges::min(pads(), {}, lesser);
        if (lesser(weakest) + 2 <= era_level() && gold() >= 2 * cheapest_useful_tower())
            return defense::Sell{weakest.id};
        for (const Pad& pad : pads())
            if (pad.buried && !pad.flooded &&
                gold() >= 2 * state_.site.build_state.clearing_price + cheapest_useful_tower())
                return defense::Clear{pad.id};
        return std::nullopt;
    }

    int era_level() const { return 1 + era_of_wave(rules_, state_.site.wave); }

    Gold cheapest_useful_tower() const {
        return worth_of(rules_.site, defense::TowerKind::gatling, std::max(1, era_level() - 1));
    }

    bool wants_another_deal() const {
        const Gold kept =
            state_.site.wave == siege::last_wave ? cheapest_useful_tower() / 2 : cheapest_useful_tower();
        return state_.deals < most_deals_a_wave &&
               gold() >= deal_price(state_, rules_) * (1 + state_.deals) + kept;
    }

    const siege::State& state_;
    const siege::Rules& rules_;
    const SiegeBotConfig& config_;
    SiegeEvaluator evaluator_;
    std::int64_t strength_;
};

constexpr auto worth_beside_towers = one_for_each<siege::Pact>(8, 8, -4, 0, 10, 5, 4, 8, 0, 16, 2, 4);

siege::Pact best_pact(const siege::State& state, const siege::Rules& rules) {
    return std::ranges::max(state.pact_offers, {}, [&](siege::Pact pact) {
        const siege::State bound = after_pact(state, rules, pact);
        return (1 + SiegeEvaluator(bound, rules).strength_of(bound.site.build_state.pads)) *
               (100 + worth_beside_towers[index_of(pact)]);
    });
}

std::vector<defense::Command> allowed_among(std::vector<defense::Command> commands, const siege::State& state,
                                            const siege::Rules& rules) {
    std::erase_if(commands, [&](const defense::Command& command) {
        return preview(state.site, rules.site, command).refusal.has_value();
    });
    return commands;
}

}

siege::Command expert_build(const siege::State& state, const siege::Rules& rules,
                            const SiegeBotConfig& config) {
    if (!state.pact_offers.empty()) return siege::TakePact{best_pact(state, rules)};
    return ExpertBuilder(state, rules, config).next();
}

siege::Command novice_build(const siege::State& state, const siege::Rules& rules, Random& random) {
    const defense::BuildState& built = state.site.build_state;
    if (!state.pact_offers.empty()) return siege::TakePact{random.pick(state.pact_offers)};
    if (const auto pad = pad_awaiting_branch(built, rules.site))
        return defense::Command{
            defense::ChooseBranch{*pad, random.pick(branches_of(built.pad(*pad).tower.value().kind))}};
    std::vector<defense::Command> purchases;
    std::vector<defense::Command> merges;
    for (const Pad& pad : built.pads) {
        for (std::size_t slot = 0; slot < built.offers.size(); ++slot)
            purchases.emplace_back(defense::Buy{pad.id, static_cast<defense::OfferSlot>(slot)});
        for (const Pad& other : built.pads)
            if (pad.tower && other.tower && pad.tower->matches(*other.tower))
                merges.emplace_back(defense::Move{pad.id, other.id});
    }
    if (const auto allowed = allowed_among(purchases, state, rules); !allowed.empty())
        return random.pick(allowed);
    const bool is_full =
        std::ranges::all_of(built.pads, [](const Pad& pad) { return pad.buried || pad.tower; });
    if (const auto allowed = allowed_among(merges, state, rules); is_full && !allowed.empty())
        return random.pick(allowed);
    return start_wave;
}

}
