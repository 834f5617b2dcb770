#include "purchase_planner.hpp"

#include "board_evaluator.hpp"

namespace vt::ai {
namespace {

using defense::Gold;
using defense::Pad;
using defense::TowerKind;

constexpr int waves_per_wave_of_patience = 16;
constexpr int per_mille = 1'000;

class PurchasePlanner {
public:
    PurchasePlanner(const defense::State& state, const defense::Rules& rules, const DefenseBotConfig& config)
        : state_(state), rules_(rules), config_(config), strength_(strength_with(state.build_state.pads)) {}

    std::optional<Purchase> choose() {
        for (const Pad& pad : state_.build_state.pads) {
            if (pad.tower && config_.merges) consider_twin(pad);
            for (const TowerKind kind : tower_kinds(rules_))
                if (!pad.tower && kind == config_.only_kind.value_or(kind)) consider_building(pad, kind);
        }
        return best_.gain_per_gold > 0 ? std::optional{best_} : std::nullopt;
    }

private:
    std::int64_t strength_with(std::span<const Pad> pads) const {
        return strength_of(pads, state_.road, rules_, state_.wave);
    }

    Gold most_worth_saving_for() const {
        return state_.build_state.gold +
               wave_gold(rules_, state_.wave) * (1 + state_.wave / waves_per_wave_of_patience);
    }

    template <class Command>
    void consider(Command command, const Pad& pad, const defense::Tower& tower, Gold price,
                  Gold first_payment) {
        if (first_payment > most_worth_saving_for()) return;
        std::vector<Pad> pads = state_.build_state.pads;
        pads[index_of(pad.id)].tower = tower;
        const std::int64_t gain = (strength_with(pads) - strength_) * per_mille / price;
        if (gain <= best_.gain_per_gold) return;
        best_.command.emplace<Command>(command);
        best_.price = first_payment;
        best_.gain_per_gold = gain;
    }

    void consider_twin(const Pad& pad) {
        if (pad.tower->level == rules_.highest_level) return;
        const Gold price = worth_of(rules_, pad.tower->kind, pad.tower->level);
        consider(defense::BuyTwin{pad.id}, pad, {pad.tower->kind, pad.tower->level + 1}, price, price);
    }

    void consider_building(const Pad& pad, TowerKind kind) {
        const Gold clearing = state_.build_state.clearing_price;
        if (!pad.buried)
            return consider(defense::Build{pad.id, kind}, pad, {kind}, rules_.of(kind).price,
                            rules_.of(kind).price);
        int level = 1;
        while (config_.merges && worth_of(rules_, kind, level) < 2 * clearing) ++level;
        consider(defense::Clear{pad.id}, pad, {kind, level}, clearing + worth_of(rules_, kind, level),
                 clearing);
    }

    const defense::State& state_;
    const defense::Rules& rules_;
    const DefenseBotConfig& config_;
    std::int64_t strength_;
    Purchase best_;
};

bool is_a_new_arrangement(const Pad& from, const Pad& to) {
    return from.tower && !to.buried && (!to.tower || (to.id > from.id && !to.tower->matches(*from.tower)));
}

}

std::optional<Purchase> best_purchase(const defense::State& state, const defense::Rules& rules,
                                      const DefenseBotConfig& config) {
    return PurchasePlanner(state, rules, config).choose();
}

std::optional<defense::Command> best_move(const defense::State& state, const defense::Rules& rules) {
    std::optional<defense::Command> best;
    std::vector<Pad> pads = state.build_state.pads;
    std::int64_t strongest = strength_of(pads, state.road, rules, state.wave);
    for (Pad& from : pads) {
        for (Pad& to : pads) {
            if (!is_a_new_arrangement(from, to)) continue;
            std::swap(from.tower, to.tower);
            const std::int64_t strength = strength_of(pads, state.road, rules, state.wave);
            if (strength > strongest + strongest / per_mille) {
                strongest = strength;
                best = defense::Move{from.id, to.id};
            }
            std::swap(from.tower, to.tower);
        }
    }
    return best;
}

}
