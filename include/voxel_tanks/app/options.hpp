#pragma once

#include <optional>

#include "voxel_tanks/io/files.hpp"
#include "voxel_tanks/online/http_client.hpp"
#include "voxel_tanks/platform/file_manager.hpp"
#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/ui/language.hpp"

namespace vt::app {

struct Options {
    std::optional<Mode> mode;
    game::GameOptions launch;
    std::optional<io::Path> map_file;
    std::optional<io::Path> mission_file;
    std::optional<io::Path> event_log;
    io::Path replay_file;
    std::optional<io::Path> record_file;

    std::optional<Size> window;
    bool full_screen = false;
    bool mute = false;
    std::optional<ui::Language> language;
    std::optional<replay::AnyRecording> watched;

    std::optional<io::Path> data_folder;
    io::Path assets;
    std::function<bool(const io::Path&)> show_folder = platform::show_folder;

    ai::BotKind bot = ai::BotKind::idle;
    int games = 1;
    bool parked = false;
    ai::PickPolicy picks = ai::PickPolicy::best;
    std::optional<int> levels;
    std::optional<int> waves;

    std::string server;
    std::string player_name;
    std::string invite;
    std::optional<std::string> link_code;
    bool erases_player = false;
    std::chrono::seconds longest_silence = online::Timeouts{}.silence;
};

}
