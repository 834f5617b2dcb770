#pragma once

#include <algorithm>
#include <array>

#include "round_trip.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/battle/reachability.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/formats/score_format.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"
#include "voxel_tanks/profile/settings.hpp"
#include "voxel_tanks/replay/game_session.hpp"
#include "voxel_tanks/replay/high_scores.hpp"
#include "voxel_tanks/replay/playback.hpp"
#include "voxel_tanks/scene/common/emitters.hpp"
#include "voxel_tanks/sound/sequencer.hpp"
#include "voxel_tanks/verification/verify.hpp"
#include "voxel_tanks/voxel/model_text.hpp"
#include "voxel_tanks/voxel/sprite.hpp"

namespace vt::fuzz {

inline constexpr int ticks_to_play = 90;
inline constexpr int frames_to_sound = 500;

template <class Parse>
auto undamaged(Parse parse) {
    return [parse](std::string_view text) {
        auto recovered = parse(text);
        if (const auto problem = recovered.problem()) throw BadInput(*problem);
        return std::move(recovered.value);
    };
}

template <replay::Match M>
void play_on(replay::GameSession<M>& session) {
    for (int tick = 0; tick < ticks_to_play; ++tick) {
        if constexpr (replay::HasLevels<M>)
            if (session.match().awaits_next_map()) session.next_level();
        const battle::TankCommand command{directions[tick / 16 % directions.size()], true, true};
        session.step({command, command});
    }
}

inline void play_on(replay::DefenseSession& session) {
    using namespace defense;
    const PadId first{0};
    const auto last = static_cast<PadId>(session.state().build_state.pads.size() - 1);
    session.step({Undo{}, BuyTwin{first}, Clear{last}, Build{last, TowerKind::mortar}, Move{first, last},
                  Sell{first}});
    for (int tick = 0; tick < ticks_to_play; ++tick) session.step({StartWave{}});
}

inline void play_on(replay::SiegeSession& session) {
    const std::vector<siege::Pact> pacts = session.state().pact_offers;
    if (!pacts.empty()) session.step({siege::TakePact{pacts.front()}});
    session.step({siege::Deal{}, defense::Command{defense::Buy{}}, defense::Command{defense::StartWave{}}});
    for (int tick = 0; tick < ticks_to_play; ++tick)
        session.step({siege::Steer{{directions[tick / 16 % directions.size()], true, true}}});
}

inline void verify_briefly(const auto& game) {
    std::stop_source enough;
    verification::verify(game, {.stop = enough.get_token(), .on_tick = [&](Ticks now) {
                                    if (now.count() > ticks_to_play) enough.request_stop();
                                }});
}

inline void listen_to(const sound::Sequence& sequence) {
    sound::Sequencer sequencer(sequence, sound::Sequencer::Repeat::loop);
    for (int frame = 0; frame < frames_to_sound; ++frame) sequencer.next();
}

inline void try_replay(std::string_view text) {
    const replay::AnyRecording recording = formats::parse_replay(text);
    require_round_trip(recording, formats::parse_replay, formats::replay_text);
    const auto watch = []<class M>(const replay::Recording<M>& known) {
        replay::Playback<M> playback(known);
        for (int tick = 0; tick < 10 * ticks_to_play && !playback.is_over(); ++tick) playback.advance();
    };
    std::visit(watch, recording);
    verify_briefly(recording);
}

inline void try_save(std::string_view text) {
    const replay::AnySave save = formats::parse_save(text);
    const auto resume = []<class M>(const replay::Save<M>& known) {
        replay::GameSession<M> session(known);
        play_on(session);
        formats::save_text(session.save());
    };
    std::visit(resume, save);
}

inline void try_scores(std::string_view text) {
    require_round_trip(formats::parse_scores(text).value, undamaged(formats::parse_scores),
                       formats::scores_text);
}

inline void try_settings(std::string_view text) {
    require_round_trip(profile::parse_settings(text).value, undamaged(profile::parse_settings),
                       profile::settings_text);
}

inline void try_map(std::string_view text) {
    const battle::Map map = battle::parse_map(text);
    require_round_trip(map, battle::parse_map, battle::map_text);
    require_round_trip(map, battle::parse_map, battle::map_code);
    if (map.mission) {
        replay::CampaignSession mission(battle::setup_for(map, 1, 2));
        return play_on(mission);
    }
    battle::reachability_of(map);
    replay::BattleSession session({.enemies = 3, .custom_map = map, .players = 2});
    while (running(session.state().countdown)) session.step();
    play_on(session);
}

inline void try_model(std::string_view text) {
    voxel::bake(voxel::parse_model(text), {.turns = 0.125F, .outline = 1, .casts_shadow = true});
}

inline void try_palette(std::string_view text) {
    content::parse_palette(text);
}

inline void try_effect_presets(std::string_view text) {
    const scene::EffectPresets presets = content::parse_effect_presets(text);
    const voxel::Model model = voxel::parse_model("a #ffffff\nlayer\naa\naa");
    for (const scene::EffectId id : every<scene::EffectId>()) {
        scene::Effects effects;
        emit(effects, presets[id], {.scale = 4, .model = &model, .text = "+1"});
        advance(effects);
    }
}

inline void try_sound_effects(std::string_view text) {
    for (const auto& [effect, sequence] : content::parse_sound_effects(text)) listen_to(sequence);
}

inline void try_music(std::string_view text) {
    listen_to(content::parse_music(text));
}

inline void try_language(std::string_view text) {
    const ui::Texts::Strings phrases = content::parse_strings(text);
    const ui::Texts texts(phrases);
    for (const auto& [key, phrase] : phrases) texts(key, {{"count", 2}, {"name", "{name}"}});
}

}
