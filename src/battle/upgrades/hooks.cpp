#include "hooks.hpp"

#include <algorithm>

#include "../systems.hpp"

namespace vt::battle {
namespace {

const UpgradeHooks& hooks_of(Upgrade upgrade) {
    static constexpr auto hooks = one_for_each<Upgrade>(
        &upgrades::pierce, &upgrades::lob, &upgrades::ricochet, &upgrades::fork, &upgrades::twin,
        &upgrades::tail_gun, &upgrades::breaker, &upgrades::cook_off, &upgrades::dud, &upgrades::rampart,
        &upgrades::tar, &upgrades::magnet, &upgrades::fuse, &upgrades::parry, &upgrades::patience,
        &upgrades::plough, &upgrades::plating, &upgrades::ambush);
    return *hooks[index_of(upgrade)];
}

template <class Hook, class Call>
void call_hooks(State& state, const Rules& rules, Tank& tank, Events& events, Hook UpgradeHooks::*moment,
                Call call) {
    Loadout* loadout = loadout_of(state, tank.id);
    if (loadout == nullptr) return;
    for (const HeldUpgrade held : loadout->build)
        if (const Hook hook = hooks_of(held.kind).*moment)
            call(hook, UpgradeContext{state, rules, events, tank, *loadout, spec_of(rules, held)});
}

void forget_finished_shots(const State& state, TankId tank, Loadout& loadout) {
    std::erase_if(loadout.uses, [&](const UpgradeUse& use) {
        return std::ranges::none_of(state.shells, [&](const Shell& shell) {
            return shell.owner == tank && shell.shot_number == use.shot_number;
        });
    });
}

}

void use_upgrades(State& state, const Rules& rules, const TankCommands& commands, Events& events) {
    for (std::size_t player = 0; player < state.loadouts.size(); ++player) {
        Loadout& loadout = state.loadouts[player];
        const TankCommand& command = commands[player];
        loadout.presses_fire = command.fire && !loadout.holds_fire;
        loadout.holds_fire = command.fire;
        forget_finished_shots(state, state.tanks[player].id, loadout);
        call_hooks(state, rules, state.tanks[player], events, &UpgradeHooks::each_tick,
                   [&](auto hook, const UpgradeContext& context) { hook(context, command); });
    }
}

Volley volley_of(State& state, const Rules& rules, Tank& tank, Events& events) {
    Volley volley{{{tank.aim()}}, tank.blast_radius};
    call_hooks(state, rules, tank, events, &UpgradeHooks::on_fire,
               [&](auto hook, const UpgradeContext& context) { hook(context, volley); });
    return volley;
}

bool absorbs_shell(State& state, const Rules& rules, Tank& tank, const Shell& shell, Events& events) {
    bool is_absorbed = false;
    call_hooks(
        state, rules, tank, events, &UpgradeHooks::absorbs_shell,
        [&](auto hook, const UpgradeContext& context) { is_absorbed = is_absorbed || hook(context, shell); });
    return is_absorbed;
}

bool ShellUpgrades::trigger_first(Moment moment, Shell& shell, Point at) {
    const Loadout* loadout = loadout_of(state_, shell.owner);
    return loadout != nullptr && std::ranges::any_of(loadout->build, [&](HeldUpgrade held) {
               return trigger(moment, held, shell, at);
           });
}

void ShellUpgrades::trigger_all(Moment moment, Shell& shell, Point at) {
    if (const Loadout* loadout = loadout_of(state_, shell.owner))
        for (const HeldUpgrade held : loadout->build) trigger(moment, held, shell, at);
}

void ShellUpgrades::add_launched_shells() {
    state_.shells.insert(state_.shells.end(), launched_.begin(), launched_.end());
    launched_.clear();
}

bool ShellUpgrades::trigger(Moment moment, HeldUpgrade upgrade, Shell& shell, Point at) {
    const ShellHook hook = hooks_of(upgrade.kind).*moment;
    if (hook == nullptr) return false;
    Loadout& loadout = state_.loadouts[index_of(shell.owner)];
    const UpgradeContext context{
        state_, rules_, events_, state_.tank(shell.owner), loadout, spec_of(rules_, upgrade)};
    const UpgradeUse use{upgrade.kind, shell.shot_number, shell.barrel};
    if (std::ranges::count(loadout.uses, use) >= context.spec.uses || !hook(context, {shell, at, launched_}))
        return false;
    loadout.uses.push_back(use);
    context.report(at, shell.direction);
    return true;
}

}
