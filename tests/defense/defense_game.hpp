#pragma once

#include "support/catch.hpp"
#include "voxel_tanks/defense/editions.hpp"
#include "voxel_tanks/defense/step.hpp"

namespace vt::test::defense_tests {

using namespace defense;

inline constexpr PadId first_pad{0};
inline constexpr PadId second_pad{1};
inline constexpr PadId buried_pad{2};

struct DefenseGame {
    Rules rules;
    State state{
        .build_state = {.pads = {{first_pad, {4, 4}}, {second_pad, {5, 4}}, {buried_pad, {6, 4}, true}},
                        .gold = 10'000,
                        .clearing_price = rules.first_clearing},
        .lives = rules.lives};
    Events events;

    DefenseGame() {
        for (int x = 0; x < board_cells; ++x)
            state.road.cells.push_back({{x, 5}, Direction::right, Direction::right});
    }

    void tick(const Commands& commands = {}) {
        for (const Event& event : step(state, rules, commands)) events.push_back(event);
    }

    void wait(Ticks time) {
        for (; running(time); count_down(time)) tick();
    }

    void finish_wave() {
        while (state.phase == Phase::wave) tick();
    }

    Attacker& add_attacker(AttackerKind attacker_kind, int paces_along, Health health = 1'000) {
        state.phase = Phase::wave;
        return state.attackers.emplace_back(
            Attacker{.spawn = {.attacker_kind = attacker_kind, .health = health},
                     .escort_group = static_cast<int>(state.attackers.size()),
                     .health = health,
                     .travelled = range_units(paces_along)});
    }

    std::vector<Health> wounds() const {
        std::vector<Health> taken;
        taken.reserve(state.attackers.size());
        for (const Attacker& attacker : state.attackers)
            taken.push_back(attacker.spawn.health - attacker.health);
        return taken;
    }

    std::optional<Tower>& tower(PadId pad) { return state.build_state.pad(pad).tower; }
    std::optional<Refusal> refusal(const Command& command) const {
        return preview(state, rules, command).refusal;
    }

    template <class Kind>
    long count() const {
        return std::ranges::count_if(events,
                                     [](const Event& event) { return std::holds_alternative<Kind>(event); });
    }
};

}
