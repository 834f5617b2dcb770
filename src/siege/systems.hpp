#pragma once

#include "voxel_tanks/siege/command.hpp"
#include "voxel_tanks/siege/events.hpp"

namespace vt::siege {

inline constexpr int tank_lives = 2;

struct StepContext {
    State& state;
    const Rules& rules;
    defense::Rules site = site_rules(state, rules);
    Events events;

    template <class Part, class System>
    void run(System system) {
        std::vector<Part> reported;
        system(reported);
        for (Part& event : reported) events.emplace_back(std::move(event));
    }
};

void execute_commands(StepContext& context, const Commands& commands);
void prepare_wave(StepContext& context);
void drive_tank(StepContext& context);
void charge_shells(StepContext& context);
void land_shells(StepContext& context);
void crush_tank(StepContext& context);
void use_traits(StepContext& context);
void split_bosses(StepContext& context);

void deal_offers(State& state, const Rules& rules);
void offer_pacts(State& state);
void change_board(State& state, const Rules& rules, BoardChange change);
void update_obstacles(State& state);

}
