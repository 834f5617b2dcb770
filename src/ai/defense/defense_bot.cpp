#include "voxel_tanks/ai/defense_bot.hpp"

#include "appraisal.hpp"

namespace vt::ai {
namespace {

using defense::Command;
using defense::Gold;
using defense::Pad;
using defense::TowerKind;

constexpr Ticks chase_interval = 1s;
constexpr int waves_per_wave_of_patience = 16;

struct Purchase {
    Command command;
    Gold price = 0;
    std::int64_t gain_per_gold = 0;
};

class Planner {
public:
    Planner(const defense::State& state, const defense::Rules& rules, const Doctrine& doctrine)
        : state_(state), rules_(rules), doctrine_(doctrine), strength_(strength_of(state.estate.pads)) {}

    std::optional<Purchase> best_purchase() {
        for (const Pad& pad : state_.estate.pads) {
            if (pad.tower && doctrine_.merges) consider_twin(pad);
            for (const TowerKind kind : every<TowerKind>())
                if (!pad.tower && kind == doctrine_.only_kind.value_or(kind)) consider_building(pad, kind);
        }
        return best_.gain_per_gold > 0 ? std::optional{best_} : std::nullopt;
    }

    std::optional<Command> best_move() const {
        std::optional<Command> best;
        std::int64_t strongest = strength_;
        std::vector<Pad> pads = state_.estate.pads;
        for (Pad& from : pads) {
            for (Pad& to : pads) {
                if (!from.tower || to.buried ||
                    (to.tower && (to.id <= from.id || to.tower->matches(*from.tower))))
                    continue;
                std::swap(from.tower, to.tower);
                if (const std::int64_t strength = strength_of(pads);
                    strength > strongest + strongest / 1'000) {
                    strongest = strength;
                    best = defense::Move{from.id, to.id};
                }
                std::swap(from.tower, to.tower);
            }
        }
        return best;
    }

private:
    std::int64_t strength_of(std::span<const Pad> pads) const {
        return ai::strength_of(pads, state_.road, rules_, state_.wave);
    }

    template <class Order>
    void consider(Order order, const Pad& pad, const defense::Tower& tower, Gold price, Gold first_payment) {
        if (first_payment > state_.estate.gold + wave_gold(rules_, state_.wave) *
                                                     (1 + state_.wave / waves_per_wave_of_patience))
            return;
        std::vector<Pad> pads = state_.estate.pads;
        pads[index_of(pad.id)].tower = tower;
        const std::int64_t gain = (strength_of(pads) - strength_) * 1'000 / price;
        if (gain <= best_.gain_per_gold) return;
        best_.command.emplace<Order>(order);
        best_.price = first_payment;
        best_.gain_per_gold = gain;
    }

    void consider_twin(const Pad& pad) {
        if (pad.tower->level == rules_.highest_level) return;
        const Gold price = worth_of(rules_, pad.tower->kind, pad.tower->level);
        consider(defense::BuyTwin{pad.id}, pad, {pad.tower->kind, pad.tower->level + 1}, price, price);
    }

    void consider_building(const Pad& pad, TowerKind kind) {
        const Gold clearing = state_.estate.clearing_price;
        if (!pad.buried)
            return consider(defense::Build{pad.id, kind}, pad, {kind}, rules_.of(kind).price,
                            rules_.of(kind).price);
        int level = 1;
        while (doctrine_.merges && worth_of(rules_, kind, level) < 2 * clearing) ++level;
        consider(defense::Clear{pad.id}, pad, {kind, level}, clearing + worth_of(rules_, kind, level),
                 clearing);
    }

    const defense::State& state_;
    const defense::Rules& rules_;
    const Doctrine& doctrine_;
    std::int64_t strength_;
    Purchase best_;
};

std::optional<Command> any_merge(const defense::Estate& estate) {
    for (const Pad& from : estate.pads)
        for (const Pad& to : estate.pads)
            if (from.id > to.id && from.tower && to.tower && from.tower->matches(*to.tower))
                return defense::Move{from.id, to.id};
    return std::nullopt;
}

std::optional<Command> chase(const defense::State& state, const defense::Rules& rules) {
    if (state.entered < state.recruits.size() || state.attackers.empty() ||
        state.wave_time % chase_interval != Ticks::zero())
        return std::nullopt;
    const Length rear = std::ranges::min(state.attackers, {}, &defense::Attacker::travelled).travelled;
    const auto road_left_near = [&](const Pad& pad, const defense::Tower& tower) {
        int cells = 0;
        for (Length ahead = rear; ahead < state.road.length(); ahead += defense::cell_length)
            cells += within(state.road.point_at(ahead), centre_of(pad.cell),
                            defense::paces(range_of(rules, tower.kind, tower.level)))
                         ? 1
                         : 0;
        return cells;
    };
    for (const Pad& from : state.estate.pads) {
        if (!from.tower || road_left_near(from, *from.tower) > 0) continue;
        for (const Pad& to : state.estate.pads)
            if (!to.buried && (!to.tower || to.tower->level < from.tower->level) &&
                road_left_near(to, *from.tower) > 3)
                return defense::Move{from.id, to.id};
    }
    return std::nullopt;
}

}

defense::Commands DefenseBot::commands(const defense::State& state, const defense::Rules& rules) {
    if (state.phase == defense::Phase::wave) {
        const auto move = doctrine_.chases ? chase(state, rules) : std::nullopt;
        arranged_ = arranged_ && !move;
        return move ? defense::Commands{*move} : defense::Commands{};
    }
    std::optional<Command> command;
    if (doctrine_.skill == BotKind::novice) command = as_novice(state, rules);
    if (doctrine_.skill == BotKind::expert) command = as_expert(state, rules);
    return {command.value_or(defense::StartWave{})};
}

std::optional<Command> DefenseBot::as_novice(const defense::State& state, const defense::Rules& rules) {
    std::vector<defense::PadId> free;
    for (const Pad& pad : state.estate.pads)
        if (!pad.buried && !pad.tower) free.push_back(pad.id);
    if (free.empty()) return any_merge(state.estate);
    const TowerKind kind = random_.pick(every<TowerKind>());
    const Command build = defense::Build{random_.pick(free), kind};
    return ask(state, rules, build).refusal ? std::nullopt : std::optional{build};
}

std::optional<Command> DefenseBot::as_expert(const defense::State& state, const defense::Rules& rules) {
    if (state.estate.gold >= saving_for_) {
        const auto purchase = Planner(state, rules, doctrine_).best_purchase();
        if (purchase && purchase->price <= state.estate.gold) {
            arranged_ = false;
            saving_for_ = 0;
            return purchase->command;
        }
        saving_for_ = purchase ? purchase->price : state.estate.gold + 1;
    }
    auto move = arranged_ ? std::nullopt : Planner(state, rules, doctrine_).best_move();
    arranged_ = !move;
    return move;
}

}
