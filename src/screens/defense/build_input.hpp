#pragma once

#include "defense_hud.hpp"

namespace vt::screens {

std::optional<ui::Action> build_shortcut(ui::Intent intent);
void press_build_key(game::DefenseControls& controls, const defense::State& state, const ui::KeyPressed& key);
void point_to_build(game::DefenseControls& controls, const DefenseReadout& readout, const ui::Widgets& shown,
                    const ui::Pointer& pointer, const ui::Viewport& viewport);
void use_build_button(game::DefenseControls& controls, ui::Action action);

}
