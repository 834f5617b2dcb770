#pragma once

#include "../defense/defense_status.hpp"
#include "../defense/fact_sheet.hpp"
#include "replay_layout.hpp"
#include "seek_bar.hpp"
#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

using ReplayActions = ActionSet<Back, TogglePlayback, NextSpeed, ImportReplay, Seek>;

enum class Importing : std::uint8_t { needless, offered, under_way };

struct ReplayHudModel {
    const replay::Summary& summary;
    const std::vector<Chapter>& chapters;
    std::function<Element(Shape)> status;
    std::optional<FactSheet> card;
    Ticks position{};
    int speed = 1;
    bool playing = true;
    Importing importing = Importing::needless;
    bool has_released_rules = true;
    bool gives_advice = true;
};

ui::Widgets replay_hud(const game::Services& services, const ui::InputState& input,
                       const ReplayHudModel& model);

}
