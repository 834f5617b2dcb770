#pragma once

#include "support/catch.hpp"
#include "voxel_tanks/siege/charge.hpp"
#include "voxel_tanks/siege/step.hpp"

namespace vt::test::siege_tests {

using namespace siege;
using defense::AttackerKind;
using defense::Branch;
using defense::PadId;
using defense::Refusal;
using defense::TowerKind;

inline constexpr PadId back_pad{0};
inline constexpr PadId middle_pad{1};
inline constexpr PadId front_pad{2};
inline constexpr PadId side_pad{3};
inline constexpr int road_row = 5;
inline constexpr Length in_the_line_of_fire = 4 * defense::cell_length;
inline constexpr Health sturdy = 100'000;

inline Board straight_board() {
    Board board{.site = {.open_pads = {{4, 10}, {4, 9}, {4, 8}, {8, 4}}, .buried_pads = {{9, 4}}},
                .tank_start = {12, 34}};
    for (int x = 0; x < defense::board_cells; ++x)
        board.site.road.cells.push_back({{x, road_row}, Direction::right, Direction::right});
    return board;
}

struct SiegeGame {
    Rules rules = rules_for(Difficulty::normal);
    State state = new_game({.seed = 1}, rules, straight_board());
    Events events;

    defense::BuildState& built() { return state.site.build_state; }
    defense::Tower& tower(PadId pad) { return built().pad(pad).tower.value(); }
    defense::Attacker& attacker(std::size_t index = 0) { return state.site.attackers.at(index); }
    Health damage_taken(std::size_t index = 0) {
        return attacker(index).spawn.health - attacker(index).health;
    }

    void put(PadId pad, TowerKind kind, int level = 1) {
        built().pad(pad).tower = {.kind = kind, .level = level};
    }

    void put(PadId pad, Branch branch, int rank = 1) {
        put(pad, kind_of(branch), 2 + rank);
        tower(pad).ranks[index_of(branch) % defense::branches_per_kind] = rank;
    }

    void tick(const Commands& commands = {}) {
        std::ranges::copy(step(state, rules, commands), std::back_inserter(events));
    }
    void build(const defense::Command& command) { tick({command}); }

    void wait(Ticks time) {
        for (; running(time); count_down(time)) tick();
    }

    void start_wave(int wave) {
        state.site.wave = wave;
        build(defense::StartWave{});
    }

    void start_empty_wave() {
        start_wave(1);
        state.site.attackers.clear();
        for (defense::Spawn& spawn : state.site.spawns) spawn.enters_at = 1h;
    }

    void add_standing(Length travelled, Health health = sturdy, AttackerKind kind = AttackerKind::plain) {
        state.site.attackers.push_back({.spawn = {.attacker_kind = kind, .health = health},
                                        .escort_group = static_cast<int>(state.site.attackers.size()),
                                        .health = health,
                                        .travelled = travelled,
                                        .haste_percent = -100});
    }

    void fire() {
        tick({Steer{{.fire = true}}});
        tick({Steer{}});
        wait(rules.field.reload);
    }

    void clear_wave() {
        while (state.is_in_wave()) {
            for (defense::Attacker& each : state.site.attackers) each.health = 0;
            tick();
        }
    }

    std::optional<Refusal> refusal(const Command& command) const { return refusal_of(state, rules, command); }

    template <class Part>
    std::vector<Part> site_events() const {
        std::vector<Part> parts;
        for (const defense::Event& event : events_of<defense::Event>(events))
            if (const auto* part = std::get_if<Part>(&event)) parts.push_back(*part);
        return parts;
    }
};

}
