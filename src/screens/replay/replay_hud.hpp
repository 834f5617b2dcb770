#pragma once

#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/screens/common/screen.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {

using ReplayActions = ActionSet<Back, TogglePlayback, NextSpeed, ImportReplay, Seek>;

enum class Importing : std::uint8_t { needless, offered, under_way };

struct ReplayHudModel {
    const replay::Summary& summary;
    Score score = 0;
    int stage = 1;
    int lives = 0;
    Ticks position{};
    int speed = 1;
    bool playing = true;
    Importing importing = Importing::needless;
    bool has_released_rules = true;
};

struct ReplayLayout {
    scene::Camera camera;
    ui::Canvas top;
    ui::Canvas bottom;
};

ReplayLayout lay_out_replay(const ui::Viewport& viewport);
ui::Widgets replay_hud(const game::Services& services, const ui::InputState& input,
                       const ReplayHudModel& model);

}
