#include "voxel_tanks/game/battle_game.hpp"

#include "voxel_tanks/scene/battle/sounds.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

constexpr Ticks kill_hit_stop{4};
constexpr Ticks death_hit_stop{8};
constexpr Ticks hunt_announced_for = 4s;

}

replay::BattleSession new_battle(const GameOptions& options, Services& services, Outputs& outputs) {
    battle::Setup setup{.seed = options.seed_or_any(services.entropy),
                        .difficulty = options.difficulty_by(services.settings()),
                        .enemies = options.enemies_by(services.settings()),
                        .first_level = options.level,
                        .custom_map = options.map,
                        .players = options.players};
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

BattleGame::BattleGame(Services& services, const ui::InputState& devices, Outputs& outputs,
                       replay::BattleSession session)
    : services_(services),
      devices_(devices),
      outputs_(outputs),
      session_(std::move(session)),
      view_(services, outputs, session_.rules(), Ticks::zero()),
      inputs_(services.settings(), devices, session_.setup().players) {
    if (session_.match().awaits_next_map()) session_.next_level();
    open_level();
}

void BattleGame::next_level() {
    session_.next_level();
    open_level();
}

void BattleGame::open_level() {
    view_.cut_to(state());
    inputs_.release_all();
    present(running(state().elapsed) ? battle::Events{} : opening_events(state()));
}

void BattleGame::tick() {
    if (running(hit_stop_)) return count_down(hit_stop_);
    const replay::BattleMatch::Input commands = inputs_.take_commands(state());
    if (awaits_first_move()) awaits_first_move_ = !commands.front().heading && !commands.front().fire;
    if (awaits_first_move())
        view_.show(state(), {});
    else
        present(session_.step(commands));
    if (!is_decided() && !session_.driven_by_bot() && session_.setup().players == 1)
        tutorial_.watch(state(), services_.profile, outputs_);
}

void BattleGame::stand_still() {
    inputs_.take_commands(state());
}

void BattleGame::present(const battle::Events& events) {
    if (outputs_.log_events) outputs_.log_events(state().now, &events);
    view_.show(state(), events);
    for (const battle::Event& event : events) {
        if (!session_.driven_by_bot()) inputs_.rumble_for(event, outputs_.rumbles);
        if (const auto* destroyed = std::get_if<battle::TankDestroyed>(&event))
            hit_stop_ = std::max(hit_stop_, state().tank(destroyed->tank).side() == battle::Side::players
                                                ? death_hit_stop
                                                : kill_hit_stop);
    }
}

std::optional<Message> BattleGame::message() const {
    const Ticks hunted_for = state().since_kill - session_.rules().tactics.hunt_after;
    if (const auto& killers = view_.scene().killer_markers; !killers.empty())
        return Message{services_.texts("shot_by", name_of(state().tank(killers.back().tank).kind)),
                       ui::theme::danger};
    if (running(hunted_for) && hunted_for < hunt_announced_for)
        return Message{services_.texts("hud.hunted"), ui::theme::danger};
    if (const auto hint = tutorial_.text(services_, devices_.device); hint && !is_decided())
        return Message{*hint, ui::theme::accent};
    return std::nullopt;
}

void BattleGame::draw(ui::DrawList& list, const scene::Camera& camera, float between_ticks) {
    view_.draw(list, state(), devices_.viewport.whole(), camera,
               running(hit_stop_) || awaits_first_move() ? 1 : between_ticks);
}

void BattleGame::adjust_mix(sound::MixState& mix) const {
    const battle::Tank player = std::ranges::max(players_in(state()), {}, [](const battle::Tank& tank) {
        return std::pair{tank.alive, tank.speed};
    });
    mix.music = sound::Music::battle;
    mix.music_paused = is_decided() || running(state().countdown);
    mix.engine = scene::engine_load(state(), player);
    mix.engine_pan = scene::pan_at(player.position);
}

}
