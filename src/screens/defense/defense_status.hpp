#pragma once

#include "../widgets/parts.hpp"
#include "defense_readout.hpp"

namespace vt::screens {

enum class Shape : std::uint8_t { tall, wide };

struct WavePanelLook {
    Shape shape = Shape::tall;
    bool announces_boss = false;
    std::optional<defense::SpawnGroup> inspected;
    std::string key_cap;
};

Element amount(Symbol symbol, Colour colour, std::string value, TextSize size);
Element defense_status(const DefenseReadout& readout, const WavePanelLook& look);
std::optional<defense::SpawnGroup> previewed_group_at(const DefenseReadout& readout,
                                                      const ui::Widgets& widgets, Pixel at);

}
