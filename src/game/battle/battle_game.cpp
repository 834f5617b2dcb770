#include "voxel_tanks/game/battle/battle_game.hpp"

#include <fmt/format.h>

#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

constexpr Ticks kill_hit_stop{4};
constexpr Ticks death_hit_stop{8};
constexpr Ticks hunt_announced_for = 4s;
constexpr Ticks briefing_time = 10s;

}

replay::BattleSession new_battle(const GameOptions& options, Services& services, Outputs& outputs) {
    battle::Setup setup{.seed = options.seed_or_any(services.entropy),
                        .difficulty = options.difficulty_by(services.settings()),
                        .enemies = options.enemies_by(services.settings()),
                        .first_level = options.level,
                        .custom_map = options.map,
                        .players = options.players};
    if (setup.custom_map) setup.custom_map = without_mission(*setup.custom_map);
    if (options.map && !has_room(*options.map, setup.players, 1)) {
        setup.custom_map.reset();
        outputs.announcement = {services.texts("setup.no_room"), ui::theme::danger};
    }
    while (setup.custom_map && !has_room(*setup.custom_map, setup.players, setup.enemies)) {
        --setup.enemies;
        outputs.announcement = {services.texts("setup.fewer_enemies", {{"count", setup.enemies}}),
                                ui::theme::accent};
    }
    return replay::BattleSession(setup, options.autoplay ? std::optional{ai::BotKind::expert} : std::nullopt);
}

replay::CampaignSession new_mission(const GameOptions& options, Services& services) {
    const Seed seed = options.seed_or_any(services.entropy);
    const replay::CampaignProgress progress = services.profile.replays().campaign_progress();
    const battle::MissionNumber mission = options.mission.value_or(progress.next_mission());
    battle::MissionSetup setup = mission == battle::own_mission
                                     ? battle::setup_for(options.map.value(), seed, options.players)
                                     : battle::setup_for(mission, seed, options.players);
    setup.was_locked = mission != battle::own_mission && !progress.is_open(mission);
    return replay::CampaignSession(setup,
                                   options.autoplay ? std::optional{ai::BotKind::expert} : std::nullopt);
}

replay::ExpeditionSession new_expedition(const GameOptions& options, Services& services) {
    const battle::Tier open = services.profile.replays().highest_open_tier();
    const battle::Tier tier = options.tier.value_or(open);
    battle::ExpeditionSetup setup =
        options.day ? setup_for(tier, *options.day, options.players)
                    : setup_for(tier, options.seed_or_any(services.entropy), options.players);
    setup.was_locked = tier > open;
    return replay::ExpeditionSession(
        setup, options.autoplay ? std::optional{replay::ExpeditionMatch::BotConfig{}} : std::nullopt);
}

TankGame::TankGame(Services& services, const ui::InputState& devices, Outputs& outputs, battle::Rules rules,
                   int players)
    : services_(services),
      devices_(devices),
      outputs_(outputs),
      rules_(std::move(rules)),
      view_(services, outputs, rules_, Ticks::zero()),
      inputs_(services.settings(), devices, players) {}

void TankGame::open_level() {
    view_.cut_to(state());
    inputs_.release_all();
    present(running(state().elapsed) ? battle::Events{} : opening_events(state()));
}

void TankGame::tick() {
    if (running(hit_stop_)) return count_down(hit_stop_);
    const replay::TankMatch::Input commands = inputs_.take_commands(state());
    if (awaits_first_move())
        awaits_first_move_ = std::ranges::none_of(
            commands, [](const battle::TankCommand& command) { return command.heading || command.fire; });
    if (awaits_first_move() || is_decided())
        view_.show(state(), {});
    else
        present(step(commands));
    if (is_decided() || is_driven_by_bot()) return;
    if (players_in(state()).size() == 1 && !introductions_.is_showing())
        tutorial_.watch(state(), devices_.device, services_.profile, outputs_);
    if (state().terms && !awaits_first_move_ && (introductions_.is_showing() || !tutorial_.is_showing()))
        introductions_.watch(state(), rules_, services_.profile, outputs_);
}

void TankGame::stand_still() {
    inputs_.take_commands(state());
}

void TankGame::present(const battle::Events& events) {
    if (outputs_.log_events) outputs_.log_events(state().now, &events);
    view_.show(state(), events);
    for (const battle::Event& event : events) {
        if (!is_driven_by_bot()) inputs_.rumble_for(event, outputs_.rumbles);
        if (const auto* taken = std::get_if<battle::CrateCollected>(&event);
            taken != nullptr && state().terms && !is_driven_by_bot())
            introductions_.introduce(taken->kind, services_.profile, outputs_);
        if (std::holds_alternative<battle::BaseForfeited>(event))
            outputs_.announcement = {services_.texts("expedition.base_lost"), ui::theme::danger};
        if (std::holds_alternative<battle::BossHit>(event)) hit_stop_ = death_hit_stop;
        if (const auto* destroyed = std::get_if<battle::TankDestroyed>(&event))
            hit_stop_ = std::max(hit_stop_, state().tank(destroyed->tank).side() == battle::Side::players
                                                ? death_hit_stop
                                                : kill_hit_stop);
    }
}

std::optional<battle::TankKind> TankGame::last_killer() const {
    const auto& killers = view_.scene().killer_markers;
    return killers.empty() ? std::nullopt : std::optional{state().tank(killers.back().tank).kind};
}

std::optional<Message> TankGame::cause_of_death() const {
    const auto& killers = view_.scene().killer_markers;
    if (killers.empty()) return std::nullopt;
    const battle::TankKind kind = state().tank(killers.back().tank).kind;
    const battle::Cause cause = killers.back().cause;
    if (cause == battle::Cause::blast && kind == battle::TankKind::player && players_in(state()).size() == 1)
        return Message{services_.texts("killed_by.own_blast"), ui::theme::danger};
    if (cause == battle::Cause::shell && std::ranges::count(battle::classic_enemies, kind) > 0)
        return Message{services_.texts("shot_by", name_of(kind)), ui::theme::danger};
    return Message{services_.texts(fmt::format("killed_by.{}", name_of(cause)),
                                   {{"enemy", services_.texts("kind", name_of(kind))}}),
                   ui::theme::danger};
}

std::optional<Message> TankGame::message() const {
    const Ticks hunted_for = state().since_kill - rules_.tactics.hunt_after;
    if (auto death = cause_of_death()) return death;
    const auto hunts = [this](const battle::Tank& tank) { return joins_hunt(state(), rules_, tank); };
    if (running(hunted_for) && hunted_for < hunt_announced_for && std::ranges::any_of(state().tanks, hunts))
        return Message{services_.texts("hud.hunted"), ui::theme::danger};
    if (auto introduction = introductions_.message(services_.texts); introduction && !is_decided())
        return introduction;
    if (state().terms && awaits_first_move_ && !tutorial_.teaches_controls()) return briefing();
    if (const auto hint = tutorial_.text(services_, devices_.device); hint && !is_decided())
        return Message{*hint, ui::theme::accent};
    return is_briefing_needed() ? std::optional{briefing()} : std::nullopt;
}

Message TankGame::briefing() const {
    return {briefing_of(services_.texts, summary().leaderboard.mission, state(), rules_), ui::theme::accent};
}

bool TankGame::is_briefing_needed() const {
    if (!state().terms || is_decided() || is_driven_by_bot()) return false;
    if (const battle::Tank* boss = boss_in(state(), rules_)) return boss->hits_taken == 0;
    return state().loadouts.empty() && state().elapsed < briefing_time;
}

void TankGame::draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks) {
    view_.draw(list, state(), devices_.viewport.whole(), camera,
               running(hit_stop_) || awaits_first_move() ? 1 : between_ticks);
}

void TankGame::adjust_mix(sound::MixState& mix) const {
    const battle::Tank player = std::ranges::max(players_in(state()), {}, [](const battle::Tank& tank) {
        return std::pair{tank.alive, tank.speed};
    });
    mix.music = scene::music_for(state());
    mix.music_paused = is_decided() || running(state().countdown);
    mix.engine = scene::engine_load(state(), player);
    mix.engine_pan = scene::pan_at(player.position);
}

}
