#pragma once

#include "parts.hpp"
#include "voxel_tanks/screens/defense_controls.hpp"
#include "voxel_tanks/screens/workbench_layout.hpp"

namespace vt::screens {

struct DefenseReadout {
    const Context& context;
    const replay::DefenseRun& run;
    const scene::DefenseArt& art;
    const DefenseControls& controls;
    int speed;
    bool starts_by_itself;
    std::optional<Message> message;

    const defense::State& state() const { return run.state(); }
    ui::Device device() const { return run.driven_by_bot() ? ui::Device::mouse : context.device; }
    defense::Answer ask(const defense::Command& command) const {
        return defense::ask(run.state(), run.rules(), command);
    }
};

void add_status_column(Form& form, const DefenseReadout& readout);
void add_status_bar(Form& form, const DefenseReadout& readout);
void add_wave_preview(Form& form, const DefenseReadout& readout, Rect box);
void add_tool_column(Form& form, const DefenseReadout& readout, bool previews_wave);
void add_tool_block(Form& form, const DefenseReadout& readout);

void add_card(Form& form, const DefenseReadout& readout, Rect box, bool previews_wave);
void add_tower_picture(Form& form, const DefenseReadout& readout, Rect box, const defense::Tower& tower,
                       Colour tint = white);
void add_key_hint(Form& form, const DefenseReadout& readout, Rect button, std::string_view key);

}
