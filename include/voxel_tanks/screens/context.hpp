#pragma once

#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/replay/simulation.hpp"
#include "voxel_tanks/scene/sprites.hpp"
#include "voxel_tanks/screens/launch.hpp"
#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/storage/profile.hpp"
#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/input.hpp"
#include "voxel_tanks/ui/language.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::screens {

struct Context {
    const ui::Texts& texts;
    scene::Sprites& sprites;
    storage::Profile& profile;
    Launch launch;
    Random entropy;
    replay::EventSink log;
    std::function<std::string()> today;
    ui::Viewport viewport;
    ui::Device device = ui::Device::keyboard;
    std::vector<sound::Cue> cues;

    const storage::Settings& settings() const { return profile.settings(); }
    Difficulty difficulty() const { return launch.difficulty.value_or(settings().difficulty); }
    int enemies() const;
    storage::Table table(Mode mode) const;
    Seed next_seed();
    void choose_setup(Difficulty chosen_difficulty, int chosen_enemies);
    void play(sound::Effect effect) { cues.push_back({effect}); }
};

}
