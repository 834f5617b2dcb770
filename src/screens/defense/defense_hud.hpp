#pragma once

#include "../common/parts.hpp"
#include "voxel_tanks/game/defense_controls.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"

namespace vt::screens {

struct DefenseHudModel {
    const Context& context;
    const replay::DefenseRun& run;
    const scene::DefenseArt& art;
    const game::DefenseControls& controls;
    int speed;
    bool starts_by_itself;
    std::optional<Message> message;

    const defense::State& state() const { return run.state(); }
    ui::Device device() const { return run.driven_by_bot() ? ui::Device::mouse : context.device; }
    defense::CommandResult query(const defense::Command& command) const {
        return defense::query(run.state(), run.rules(), command);
    }
};

void add_status_column(Form& form, const DefenseHudModel& model);
void add_status_bar(Form& form, const DefenseHudModel& model);
void add_wave_preview(Form& form, const DefenseHudModel& model, Rect box);
void add_tool_column(Form& form, const DefenseHudModel& model, bool previews_wave);
void add_tool_block(Form& form, const DefenseHudModel& model);

void add_card(Form& form, const DefenseHudModel& model, Rect box, bool previews_wave);
void add_tower_picture(Form& form, const DefenseHudModel& model, Rect box, const defense::Tower& tower,
                       Colour tint = white);
void add_key_hint(Form& form, const DefenseHudModel& model, Rect button, std::string_view key);

}
