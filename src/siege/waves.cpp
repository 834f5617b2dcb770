#include "systems.hpp"
#include "voxel_tanks/defense/hazards.hpp"

namespace vt::siege {
namespace {

constexpr int pact_mine_percent = 25;

void send_through_second_gate(State& state, const Rules& rules) {
    for (int number = 1; defense::Spawn & spawn : state.site.spawns)
        if (number++ % rules.second_gate_takes_every == 0) spawn.shortcut = state.second_gate;
}

void mine_the_road(StepContext& context, int mines) {
    defense::State& site = context.state.site;
    const Health damage =
        health_of(context.site, site.wave, defense::AttackerKind::plain) * pact_mine_percent / 100;
    const int cells = static_cast<int>(site.road.cells.size());
    context.run<defense::Event>([&](defense::Events& events) {
        for (int mine = 1; mine <= mines; ++mine)
            lay_mine(site, std::nullopt, (cells / 2 + (cells / 2 - 2) * mine / mines) * defense::cell_length,
                     damage, events);
    });
}

}

void prepare_wave(StepContext& context) {
    if (!is_boss_wave(context.site, context.state.site.wave))
        send_through_second_gate(context.state, context.rules);
    mine_the_road(context, terms_in_force(context.state, context.rules).mines);
}

}
