#pragma once

#include "defense_status.hpp"
#include "fact_sheet.hpp"
#include "voxel_tanks/game/defense/defense_controls.hpp"
#include "voxel_tanks/screens/common/screen.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"

namespace vt::screens {

using BuildActions = ActionSet<Pause, NextSpeed, StartWave, Undo, NextAim, SellTower, MoveTower, ClearRubble>;

struct DefenseHudModel {
    const game::Services& services;
    DefenseReadout readout;
    const game::DefenseControls& placing;
    ui::Device device;

    const ui::Texts& texts() const { return services.texts; }
    const defense::State& state() const { return readout.state; }
    const defense::Rules& rules() const { return readout.rules; }
    game::ControlTexts controls() const { return {services, device}; }
    defense::CommandResult preview(const defense::Command& command) const {
        return defense::preview(state(), rules(), command);
    }
    Element with_shortcut(const Element& button, ui::Control control) const {
        return with_key_cap(button, controls().shortcut(control));
    }
};

struct DefensePanels {
    std::function<Element(Shape)> status;
    std::function<Element(Shape)> card;
    std::optional<Message> message;
    Element pace;
    Elements offers;
    Element wave;
};

using OfferButton = std::function<Element(ButtonLook)>;

Element offer_button(const DefenseHudModel& model, defense::OfferSlot slot, const OfferButton& button);
Element pace_tools(const DefenseHudModel& model, int speed, const Element& middle);
Element wave_tools(const DefenseHudModel& model, const Element& main_button);
Element start_button(const DefenseHudModel& model);

Element card(Shape shape, const Element& about, const Element& body);
Element remark(std::string words);
ButtonLook purchase_look(const DefenseHudModel& model, std::string_view key, const defense::Command& command);
Element tower_buttons(const DefenseHudModel& model, Shape shape, const defense::Pad& pad,
                      const Element& first);
Element selection_card(const DefenseHudModel& model, Shape shape,
                       const std::function<Element(const defense::Pad&)>& tower_card);

WavePanelLook wave_panel_look(const DefenseHudModel& model, Shape shape, bool announces_boss);
ui::Widgets defense_hud(const DefensePanels& panels, const ui::Viewport& viewport);

}
