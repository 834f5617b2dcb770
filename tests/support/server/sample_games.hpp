#pragma once

#include "support/played_games.hpp"
#include "voxel_tanks/formats/game_formats.hpp"

namespace vt::test {

using CampaignPlayer = ScriptedPlayer<replay::CampaignMatch>;
using ExpeditionPlayer = ScriptedPlayer<replay::ExpeditionMatch>;

inline constexpr std::string_view defense_table = "mode=defense&difficulty=normal";

inline DefensePlayer defended(Seed seed, int waves = 1) {
    DefensePlayer player({.seed = seed}, seed);
    player.play_until([waves](const defense::State& state) { return state.wave > waves; });
    return player;
}

inline BattlePlayer fought(Seed seed) {
    BattlePlayer player({.seed = seed, .difficulty = Difficulty::easy, .enemies = 2}, seed);
    player.play_until([](const battle::State& state) { return state.outcome != battle::Outcome::undecided; });
    return player;
}

template <class M>
ScriptedPlayer<M> played_until_it_scores(const typename M::Setup& setup, std::uint64_t game) {
    ScriptedPlayer<M> player(setup, game);
    player.play_until([](const typename M::State& state) { return state.score > 0; });
    return player;
}

template <class M>
std::string replay_of(const ScriptedPlayer<M>& player) {
    return formats::replay_text(player.recording());
}

template <class M>
std::string save_of(const ScriptedPlayer<M>& player) {
    return formats::save_text(player.save());
}

}
