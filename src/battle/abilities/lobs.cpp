#include "../damage.hpp"
#include "../systems.hpp"
#include "abilities.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle {
namespace {

constexpr Ticks between_lobs_of_a_salvo{12};

void throw_lobs(const AbilityContext& context, Tile target, int radius) {
    const Tank& tank = context.tank;
    const Direction sideways = clockwise(direction_to(tank.tile(), target));
    const Ticks flight = std::max(context.spec.ability_time,
                                  warning_time(context.state, context.rules, tiles(radius) + hull_size));
    for (int shell = 0; shell < context.spec.lobs; ++shell) {
        const int places_aside = (shell + 1) / 2;
        const Tile spot =
            moved(target, shell % 2 == 0 ? sideways : opposite(sideways), places_aside * (radius + 2));
        if (spot == nearest_spot_on_field(spot))
            context.state.lobs.push_back(
                {tank.id, tank.position, spot, radius, flight + places_aside * between_lobs_of_a_salvo});
    }
    context.report(TankAction::lobbed);
    context.rest();
}

}

void lob(const AbilityContext& context) {
    if (!context.may_start()) return;
    const Tank* nearest = nullptr;
    const auto distance = [&](const Tank& player) {
        return steps_between(player.tile(), context.tank.tile());
    };
    for (const Tank& player : players_in(context.state))
        if (player.alive &&
            !within(player.position, context.tank.position, tiles(context.rules.missions.shortest_lob)) &&
            (nearest == nullptr || distance(player) < distance(*nearest)))
            nearest = &player;
    if (nearest != nullptr) throw_lobs(context, nearest->tile(), context.rules.missions.lob_radius);
}

void answer_shots_with_salvos(const AbilityContext& context) {
    for (const Tank& player : players_in(context.state))
        if (player.alive && player.reload == context.rules.reload)
            throw_lobs(context, player.tile(), context.rules.missions.salvo_radius);
}

void land_lobs(State& state, const Rules& rules, Events& events) {
    for (Lob& shell : state.lobs) {
        shell.age += one_tick;
        if (shell.age >= shell.flight)
            detonate(state, rules, {hull_centre(shell.target), shell.blast_radius, shell.owner}, events);
    }
    std::erase_if(state.lobs, [](const Lob& shell) { return shell.age >= shell.flight; });
}

}
