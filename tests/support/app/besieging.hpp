#pragma once

#include "support/app/player.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/screens/siege/siege_screen.hpp"

namespace vt::test::playing {

inline const screens::SiegeScreen& siege_in(const Player& player) {
    return dynamic_cast<const screens::SiegeScreen&>(player.game.stack().root());
}

inline const replay::Save<replay::SiegeMatch>& siege_before_first_pact() {
    static const auto save =
        SiegePlayer({.seed = 4})
            .play_until([](const siege::State& state) { return !state.pact_offers.empty(); })
            .save();
    return save;
}

inline const replay::Save<replay::SiegeMatch>& siege_before_first_branch() {
    static const auto save =
        SiegePlayer(siege_before_first_pact())
            .play_until([](const siege::State& state) {
                return pad_awaiting_branch(state.site.build_state, siege::rules_for(Difficulty::normal).site)
                    .has_value();
            })
            .save();
    return save;
}

inline void store_siege(const ScratchFolder& data, const replay::Save<replay::SiegeMatch>& save) {
    std::filesystem::create_directories(data / "saves");
    data.write("saves/game-0000000000000001.json", formats::save_text(save));
}

}
