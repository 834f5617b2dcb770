#pragma once

#include <filesystem>

#include "voxel_tanks/game/message.hpp"
#include "voxel_tanks/replay/simulation.hpp"
#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/ui/input/input.hpp"

namespace vt::game {

struct Outputs {
    std::vector<sound::Cue> cues;
    std::vector<ui::Rumble> rumbles;
    std::optional<Message> announcement;
    std::optional<std::string> copied_text;
    std::optional<std::filesystem::path> folder_to_show;
    replay::EventSink log_events;

    void play(sound::Effect effect) { cues.push_back({effect}); }
};

}
