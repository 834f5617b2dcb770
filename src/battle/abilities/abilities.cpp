#include "abilities.hpp"

#include "../systems.hpp"

namespace vt::battle {
namespace {

void no_ability(const AbilityContext&) {}

constexpr auto ability_functions =
    one_for_each<Ability>(&no_ability, &charge, &lob, &build_walls, &lay_mines, &circle_field,
                          &answer_shots_with_salvos, &mimic_player);

}

void use_abilities(State& state, const Rules& rules, const TankCommands& commands, Events& events) {
    for (Tank& tank : state.tanks) {
        const TankSpec& spec = spec_of(rules, tank);
        if (spec.ability == Ability::none || tank.leader || tank.lives == 0) continue;
        if (spec.ability != Ability::mimic && (!tank.alive || is_frozen(state, tank))) continue;
        count_down(tank.ability.cooldown);
        if (tank.is_busy()) tank.ability.elapsed += one_tick;
        const TankCommand& command = commands[index_of(tank.id)];
        const bool is_asked =
            command.use_ability && command.heading.value_or(tank.facing) == tank.facing && !tank.turning_to;
        ability_functions[index_of(spec.ability)]({state, rules, tank, spec, is_asked, events});
    }
}

}
