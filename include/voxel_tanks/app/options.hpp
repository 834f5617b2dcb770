#pragma once

#include <optional>

#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/screens/context.hpp"
#include "voxel_tanks/storage/files.hpp"
#include "voxel_tanks/ui/language.hpp"

namespace vt::app {

struct Options {
    std::optional<Mode> mode;
    screens::Launch launch;
    std::optional<storage::Path> map_file;
    std::optional<storage::Path> event_log;
    storage::Path replay_file;
    std::optional<storage::Path> record_file;

    std::optional<Size> window;
    bool full_screen = false;
    bool mute = false;
    std::optional<ui::Language> language;
    std::optional<replay::AnyRecording> watched;

    std::optional<storage::Path> data_folder;
    storage::Path assets;

    ai::BotKind bot = ai::BotKind::idle;
    int games = 1;
    int levels = 1;
    std::optional<int> waves;
};

}
