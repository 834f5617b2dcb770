#include "voxel_tanks/game/battle/player_inputs.hpp"

#include "voxel_tanks/core/overloaded.hpp"

namespace vt::game {

bool PlayerInputs::is_heard_by(std::size_t seat, const ui::Input& input) const {
    if (controls_.size() == 1) return true;
    const ui::Source source = settings_.seats[seat];
    return std::visit(Overloaded{[&](const ui::KeyPressed& key) { return key.source == source; },
                                 [&](const ui::Pointer&) { return source == ui::Source::pointer; },
                                 [](const auto&) { return true; }},
                      input);
}

void PlayerInputs::handle(const ui::Input& input) {
    for (std::size_t seat = 0; seat < controls_.size(); ++seat)
        if (is_heard_by(seat, input)) controls_[seat].handle(input, devices_.viewport);
}

replay::BattleMatch::Input PlayerInputs::take_commands(const battle::State& state) {
    replay::BattleMatch::Input commands{};
    for (std::size_t seat = 0; seat < controls_.size(); ++seat)
        commands[seat] = controls_[seat].take_command(state.tanks[seat]);
    return commands;
}

std::optional<ui::Stick> PlayerInputs::stick() const {
    for (const PlayerControls& controls : controls_)
        if (controls.stick()) return controls.stick();
    return std::nullopt;
}

void PlayerInputs::rumble_for(const battle::Event& event, std::vector<ui::Rumble>& rumbles) const {
    const auto rumble = [&](battle::TankId tank, float strength, Ticks time) {
        if (index_of(tank) < controls_.size())
            rumbles.push_back(
                {controls_.size() == 1 ? devices_.source : settings_.seats[index_of(tank)], strength, time});
    };
    std::visit(Overloaded{[&](const battle::ShellFired& shot) { rumble(shot.tank, 0.35F, ticks(80ms)); },
                          [&](const battle::CrateCollected& find) { rumble(find.tank, 0.25F, ticks(150ms)); },
                          [&](const battle::TankDestroyed& kill) {
                              rumble(kill.by, 0.6F, ticks(180ms));
                              rumble(kill.tank, 1, ticks(500ms));
                          },
                          [](const auto&) {}},
               event);
}

}
