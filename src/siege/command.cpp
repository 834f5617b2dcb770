#include "systems.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/defense/systems.hpp"

namespace vt::siege {
namespace {

using defense::Refusal;

void execute_on_site(StepContext& context, const defense::Command& command) {
    State& state = context.state;
    context.run<defense::Event>([&](defense::Events& events) {
        defense::execute_commands(state.site, context.site, {command}, events);
    });
    update_obstacles(state);
    if (state.is_in_wave()) prepare_wave(context);
}

void deal_again(StepContext& context) {
    State& state = context.state;
    const Gold price = deal_price(state, context.rules);
    state.site.build_state.gold -= price;
    state.site.undo_steps.clear();
    ++state.deals;
    deal_offers(state, context.rules);
    context.events.emplace_back(ShopDealt{price});
}

void take_pact(StepContext& context, Pact pact) {
    context.state = after_pact(std::move(context.state), context.rules, pact);
    context.site = site_rules(context.state, context.rules);
    context.events.emplace_back(PactTaken{pact});
}

std::optional<Refusal> refusal_if(bool refuses, Refusal why) {
    return refuses ? std::optional{why} : std::nullopt;
}

}

std::optional<Refusal> refusal_of(const State& state, const Rules& rules, const Command& command) {
    if (state.is_over()) return Refusal::game_over;
    if (std::holds_alternative<Steer>(command)) return std::nullopt;
    if (state.is_in_wave()) return Refusal::wave_running;
    if (const auto* taken = std::get_if<TakePact>(&command))
        return refusal_if(std::ranges::count(state.pact_offers, taken->pact) == 0, Refusal::no_choice);
    if (!state.pact_offers.empty()) return Refusal::choice_waits;
    if (const auto* on_site = std::get_if<defense::Command>(&command))
        return preview(state.site, rules.site, *on_site).refusal;
    return refusal_if(state.site.build_state.gold < deal_price(state, rules), Refusal::gold);
}

State after_pact(State state, const Rules& rules, Pact pact) {
    state.pacts.push_back(pact);
    state.pact_offers.clear();
    state.site.undo_steps.clear();
    state.site.lives += rules.of(pact).lives;
    change_board(state, rules, rules.of(pact).board_change);
    update_obstacles(state);
    deal_offers(state, rules);
    return state;
}

void execute_commands(StepContext& context, const Commands& commands) {
    for (const Command& command : commands) {
        if (const auto refusal = refusal_of(context.state, context.rules, command)) {
            context.events.emplace_back(defense::Event{defense::CommandRefused{*refusal}});
            continue;
        }
        std::visit(Overloaded{[&](const defense::Command& on_site) { execute_on_site(context, on_site); },
                              [&](Deal) { deal_again(context); },
                              [&](TakePact taken) { take_pact(context, taken.pact); },
                              [&](const Steer& steer) { context.state.steering = steer.command; }},
                   command);
    }
}

}
