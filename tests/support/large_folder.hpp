#pragma once

#include <fmt/format.h>

#include "support/folders.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/formats/game_formats.hpp"

namespace vt::test {

inline void fill_data_folder(const ScratchFolder& data, int files_of_each_kind) {
    for (const char* subfolder : {"saves", "replays", "maps"})
        std::filesystem::create_directories(data / subfolder);
    const replay::AnySave save = BattlePlayer({.seed = 1}).play(1s).save();
    const std::string map = battle::map_text(battle::generate_map(1, 1));
    for (int number = 1; number <= files_of_each_kind; ++number) {
        const replay::AnySave game = renumbered(save, static_cast<replay::GameId>(number));
        data.write(fmt::format("saves/game-{:016x}.json", number), formats::save_text(game));
        data.write(fmt::format("replays/battle-{:016x}.json", number),
                   formats::replay_text(recording_in(game)));
        data.write(fmt::format("maps/fort {}.txt", number), map);
    }
}

}
