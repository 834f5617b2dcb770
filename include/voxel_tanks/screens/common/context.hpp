#pragma once

#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/game/game_options.hpp"
#include "voxel_tanks/profile/map_store.hpp"
#include "voxel_tanks/profile/profile.hpp"
#include "voxel_tanks/replay/simulation.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"
#include "voxel_tanks/screens/common/message.hpp"
#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/input.hpp"
#include "voxel_tanks/ui/language.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::screens {

struct Context {
    const ui::Texts& texts;
    scene::Sprites& sprites;
    profile::Profile& profile;
    profile::MapStore& maps;
    game::GameOptions launch;
    Random entropy;
    replay::EventSink log;
    std::function<std::string()> today;
    std::function<std::string(const std::string&)> label_on_key;
    ui::Language language = ui::Language::en;
    ui::Viewport viewport;
    ui::Device device = ui::Device::keyboard;
    ui::Source source = ui::Source::left_keys;
    std::vector<ui::Source> gamepads;
    std::vector<sound::Cue> cues;
    std::vector<ui::Rumble> rumbles;
    std::optional<Message> announcement;

    const profile::Settings& settings() const { return profile.settings(); }
    Difficulty difficulty() const { return launch.difficulty_by(settings()); }
    int enemies() const { return launch.enemies_by(settings()); }
    replay::LeaderboardKey leaderboard(Mode mode) const { return launch.leaderboard(mode, settings()); }
    void choose_setup(Difficulty chosen_difficulty, int chosen_enemies);
    void play(sound::Effect effect) { cues.push_back({effect}); }
    void rumble(const ui::Rumble& rumble);
};

}
