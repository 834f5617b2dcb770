#include "voxel_tanks/battle/upgrades/demonstration.hpp"

#include <algorithm>

#include "demonstration_scripts.hpp"
#include "voxel_tanks/battle/expedition/expedition.hpp"
#include "voxel_tanks/battle/step.hpp"

namespace vt::battle {
namespace {

constexpr Ticks shown_after_last_command{135};
constexpr Tile enemy_out_of_sight{last_lane, 0};

Tile on_stage(Tile tile) {
    return {demonstration_corner.x + tile.x, demonstration_corner.y + tile.y};
}

void add_actor(State& state, TankKind kind, Tile spot, Direction facing) {
    state.tanks.push_back({.id = static_cast<TankId>(state.tanks.size()),
                           .kind = kind,
                           .home = spot,
                           .position = hull_centre(spot),
                           .facing = facing});
}

void lay_terrain(State& state, const StagedTerrain& patch) {
    for (int row = 0; row < patch.rows; ++row)
        for (int column = 0; column < patch.columns; ++column)
            state.field.terrain[on_stage({patch.corner.x + column, patch.corner.y + row})] = patch.kind;
}

void face_as_first_commanded(State& state, const std::vector<ScriptedCommand>& script) {
    for (Tank& tank : state.tanks)
        if (const auto first = std::ranges::find(script, tank.id, &ScriptedCommand::tank);
            first != script.end())
            tank.facing = first->command.heading.value_or(tank.facing);
}

}

Demonstration::Demonstration(HeldUpgrade upgrade)
    : state_{
          .random = Random(0), .enemy_speed = rules().first_enemy_speed, .next_crate = rules().first_crate} {
    const DemonstrationScript script = script_of(upgrade);
    const auto is_shown = [upgrade](const auto& piece) {
        return piece.only_at_rank.value_or(upgrade.rank) == upgrade.rank;
    };
    script_ = script.commands;
    state_.loadouts.push_back({{upgrade}});
    add_actor(state_, TankKind::player, on_stage(script.player), Direction::right);
    for (const StagedEnemy& enemy : script.enemies)
        if (is_shown(enemy))
            add_actor(state_, enemy.kind, on_stage(enemy.spot), direction_to(enemy.spot, script.player));
    add_actor(state_, TankKind::aggressive, enemy_out_of_sight, Direction::up);
    for (const StagedTerrain& patch : script.terrain)
        if (is_shown(patch)) lay_terrain(state_, patch);
    face_as_first_commanded(state_, script_);
}

const Rules& Demonstration::rules() {
    static const Rules without_crates_or_score = [] {
        Rules changed = expedition_rules();
        changed.first_crate = 1h;
        changed.kill_score = 0;
        return changed;
    }();
    return without_crates_or_score;
}

bool Demonstration::is_over() const {
    return std::ranges::all_of(script_, [this](const ScriptedCommand& scripted) {
        return state_.now >= scripted.from + std::max(shown_after_last_command, scripted.held + ticks(1s));
    });
}

TankCommands Demonstration::commands() const {
    TankCommands commands(state_.tanks.size());
    for (const ScriptedCommand& scripted : script_)
        if (state_.now >= scripted.from && state_.now < scripted.from + scripted.held)
            commands[index_of(scripted.tank)] = scripted.command;
    return commands;
}

Events Demonstration::step() {
    return battle::step(state_, rules(), commands());
}

}
