#include "voxel_tanks/defense/command.hpp"

namespace vt::defense {
namespace {

class CommandValidator {
public:
    CommandValidator(const State& state, const Rules& rules)
        : state_(state), rules_(rules), after_(state.build_state) {}

    CommandResult operator()(const Build& build) {
        if (rules_.sells_only_offers || !rules_.has(build.kind)) return refuse(Refusal::not_on_offer);
        Pad& pad = after_.pad(build.pad);
        const Tower tower{.kind = build.kind, .setting_up = during_wave(rules_.set_up_new)};
        if (pad.buried) return refuse(Refusal::rubble);
        if (pad.tower)
            return pad.tower->matches(tower) ? (*this)(BuyTwin{build.pad}) : refuse(Refusal::taken);
        pad.tower = tower;
        return accept(CommandEffect::built, build.pad, rules_.of(build.kind).price);
    }

    CommandResult operator()(const Buy& buy) {
        if (index_of(buy.slot) >= after_.offers.size()) return refuse(Refusal::not_on_offer);
        Offer& offer = after_.offers[index_of(buy.slot)];
        Pad& pad = after_.pad(buy.pad);
        if (std::exchange(offer.sold, true)) return refuse(Refusal::not_on_offer);
        if (pad.buried) return refuse_covered(pad);
        if (pad.tower)
            return pad.tower->matches(offer.tower()) ? promote(buy.pad, offer.price) : refuse(Refusal::taken);
        pad.tower = offer.tower();
        return accept(CommandEffect::built, buy.pad, offer.price);
    }

    CommandResult operator()(const ChooseBranch& choice) {
        std::optional<Tower>& tower = after_.pad(choice.pad).tower;
        if (!tower) return refuse(Refusal::no_tower);
        if (!awaits_branch(rules_, *tower) || kind_of(choice.branch) != tower->kind)
            return refuse(Refusal::no_choice);
        ++tower->ranks[index_of(choice.branch) % branches_per_kind];
        return accept(CommandEffect::branched, choice.pad);
    }

    CommandResult operator()(const Move& move) {
        std::optional<Tower>& lifted = after_.pad(move.from).tower;
        std::optional<Tower>& met = after_.pad(move.to).tower;
        if (!lifted) return refuse(Refusal::no_tower);
        if (move.from == move.to) return refuse(Refusal::same_pad);
        if (after_.pad(move.to).buried) return refuse_covered(after_.pad(move.to));
        if (met && met->matches(*lifted)) {
            inherit_branches(*met, *lifted);
            lifted.reset();
            return promote(move.to, 0);
        }
        std::swap(lifted, met);
        for (std::optional<Tower>* tower : {&lifted, &met})
            if (*tower) (*tower)->setting_up = during_wave(rules_.set_up_moved);
        return accept(lifted ? CommandEffect::swapped : CommandEffect::moved, move.to);
    }

    CommandResult operator()(const BuyTwin& twin) {
        if (rules_.sells_only_offers) return refuse(Refusal::not_on_offer);
        const std::optional<Tower>& tower = after_.pad(twin.pad).tower;
        return tower ? promote(twin.pad, worth_of(rules_, tower->kind, tower->level))
                     : refuse(Refusal::no_tower);
    }

    CommandResult operator()(const Sell& sell) {
        const std::optional<Tower> sold = std::exchange(after_.pad(sell.pad).tower, std::nullopt);
        if (!sold) return refuse(Refusal::no_tower);
        return accept(CommandEffect::sold, sell.pad,
                      -worth_of(rules_, sold->kind, sold->level) * rules_.refund_percent / 100);
    }

    CommandResult operator()(const SetAim& set) {
        std::optional<Tower>& tower = after_.pad(set.pad).tower;
        if (!tower) return refuse(Refusal::no_tower);
        tower->aim = set.aim;
        return accept(CommandEffect::aimed, set.pad);
    }

    CommandResult operator()(const Clear& clear) {
        if (after_.pad(clear.pad).flooded) return refuse(Refusal::flooded);
        if (!std::exchange(after_.pad(clear.pad).buried, false)) return refuse(Refusal::no_rubble);
        after_.clearing_price = after_.clearing_price * rules_.clearing_growth_percent / 100 /
                                rules_.clearing_price_step * rules_.clearing_price_step;
        return accept(CommandEffect::cleared, clear.pad, state_.build_state.clearing_price);
    }

    CommandResult operator()(const Undo&) {
        if (state_.phase == Phase::wave) return refuse(Refusal::wave_running);
        if (state_.undo_steps.empty()) return refuse(Refusal::nothing_to_undo);
        after_ = state_.undo_steps.back();
        return accept(CommandEffect::undone, {});
    }

    CommandResult operator()(const StartWave&) {
        if (pad_awaiting_branch(after_, rules_)) return refuse(Refusal::choice_waits);
        return state_.phase == Phase::wave ? refuse(Refusal::wave_running)
                                           : accept(CommandEffect::started, {});
    }

    CommandResult refuse(Refusal refusal) const { return {.refusal = refusal, .after = state_.build_state}; }

private:
    Ticks during_wave(Ticks time) const { return state_.phase == Phase::wave ? time : Ticks::zero(); }

    CommandResult refuse_covered(const Pad& pad) const {
        return refuse(pad.flooded ? Refusal::flooded : Refusal::rubble);
    }

    void inherit_branches(Tower& kept, const Tower& absorbed) const {
        if (!rules_.branching || kept.level != rules_.branching->first_level) return;
        std::ranges::transform(kept.ranks, absorbed.ranks, kept.ranks.begin(), std::plus{});
    }

    CommandResult promote(PadId pad, Gold price) {
        Tower& tower = *after_.pad(pad).tower;
        if (tower.level >= rules_.highest_level) return refuse(Refusal::highest_level);
        ++tower.level;
        tower.setting_up = during_wave(rules_.set_up_moved);
        return accept(CommandEffect::merged, pad, price);
    }

    CommandResult accept(CommandEffect effect, PadId pad, Gold price = 0) {
        after_.gold -= price;
        return {after_.gold < 0 ? std::optional{Refusal::gold} : std::nullopt, effect, pad, price,
                std::move(after_)};
    }

    const State& state_;
    const Rules& rules_;
    BuildState after_;
};

}

Command purchase_of(const Rules& rules, OfferSlot slot, PadId pad) {
    if (rules.sells_only_offers) return Buy{pad, slot};
    return Build{pad, every<TowerKind>().at(index_of(slot))};
}

CommandResult preview(const State& state, const Rules& rules, const Command& command) {
    CommandValidator validator(state, rules);
    if (state.phase == Phase::lost) return validator.refuse(Refusal::game_over);
    if (state.phase == Phase::wave && !rules.builds_during_waves)
        return validator.refuse(Refusal::wave_running);
    return std::visit(validator, command);
}

}
