#include "voxel_tanks/screens/battle/battle_screen.hpp"

#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"
#include "battle_hud.hpp"
#include "battle_overlays.hpp"
#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"

namespace vt::screens {
namespace {

using namespace battle;

constexpr Ticks kill_hit_stop{4};
constexpr Ticks death_hit_stop{8};
constexpr Ticks victory_results_delay = ticks(1400ms);
constexpr Ticks defeat_results_delay = ticks(2200ms);
constexpr Ticks hunt_announced_for = 4s;
constexpr int score_roll_ticks = 6;

std::optional<ai::BotKind> driver_for(const game::GameOptions& launch) {
    return launch.autoplay ? std::optional{ai::BotKind::expert} : std::nullopt;
}

Setup setup_for(Context& context, const game::GameOptions& launch) {
    Setup setup{.seed = launch.seed_or_any(context.entropy),
                .difficulty = launch.difficulty_by(context.settings()),
                .enemies = launch.enemies_by(context.settings()),
                .first_level = launch.level,
                .custom_map = launch.map,
                .players = launch.players};
    if (!launch.map) return setup;
    if (!has_room(*launch.map, setup.players, 1)) {
        setup.custom_map.reset();
        context.announcement = {context.texts("setup.no_room"), ui::theme::danger};
    }
    while (setup.custom_map && !has_room(*launch.map, setup.players, setup.enemies)) --setup.enemies;
    return setup;
}

}

scene::ViewSettings view_settings_for(const profile::Settings& settings) {
    return {.paint = settings.paint,
            .full_motion = settings.full_motion,
            .aim_line = settings.aim_line,
            .second_paint = paint_of_seat(settings, 1)};
}

BattleScreen::BattleScreen(Context& context, const game::GameOptions& launch)
    : GameScreen(context, launch),
      run_(setup_for(context, launch), driver_for(launch)),
      inputs_(context, launch.players) {
    begin();
    open_level();
}

BattleScreen::BattleScreen(Context& context, const replay::Save<replay::BattleMatch>& resumed)
    : GameScreen(context, resumed),
      run_(resumed),
      inputs_(context, run_.setup().players),
      shown_score_(state().score) {
    begin();
    if (run_.match().awaits_next_map()) run_.next_level();
    open_level();
}

void BattleScreen::open_level() {
    scene_ = std::make_unique<scene::BattleScene>(
        scene::scene_for(context().sprites, state(), run_.rules(), scene::biome_of_level(state().level)));
    release_all();
    present(running(state().elapsed) ? Events{} : opening_events(state()));
}

void BattleScreen::uncover() {
    if (state().outcome != Outcome::won) return;
    run_.next_level();
    open_level();
    save_progress();
}

Transition BattleScreen::handle(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPressed>(&input);
    if (key != nullptr && key->driving_intent != ui::Intent::fire &&
        (key->intent == ui::Intent::pause || key->intent == ui::Intent::back))
        return key->repeated ? Transition{} : pause();
    inputs_.handle(input);
    return {};
}

void BattleScreen::play() {
    shown_score_ += (state().score - shown_score_ + score_roll_ticks - 1) / score_roll_ticks;
    if (running(hit_stop_)) return count_down(hit_stop_);
    present(run_.step(inputs_.take_commands(state())));
    if (!is_decided() && !run_.driven_by_bot() && run_.setup().players == 1)
        tutorial_.watch(context(), state());
}

Ticks BattleScreen::results_delay() const {
    return is_won(state().outcome) ? victory_results_delay : defeat_results_delay;
}

void BattleScreen::present(const Events& events) {
    if (context().log) context().log(state().now, &events);
    scene_->view_settings = view_settings_for(context().settings());
    animate(*scene_, state(), events);
    for (const Event& event : events) {
        if (const auto cue = scene::cue_for(state(), event)) context().cues.push_back(*cue);
        if (!run_.driven_by_bot()) inputs_.rumble_for(event);
        if (const auto* destroyed = std::get_if<TankDestroyed>(&event))
            hit_stop_ =
                std::max(hit_stop_, state().tank(destroyed->tank).side() == Side::players ? death_hit_stop
                                                                                          : kill_hit_stop);
    }
}

Results BattleScreen::results() const {
    constexpr auto endings =
        one_for_each<Outcome>(Ending::finished, Ending::won, Ending::finished, Ending::lost);
    const int kills = enemy_count(state()) - enemies_left(state());
    return {endings[index_of(state().outcome)],
            {Tally{ui::Symbol::skull, "results.kills", kills, std::to_string(enemy_count(state())),
                   kills * kill_score(run_.rules(), state().level)},
             Tally{ui::Symbol::clock, "results.time", 0, clock_text(state().elapsed), state().time_bonus}}};
}

std::optional<Message> BattleScreen::message() const {
    const Ticks hunted_for = state().since_kill - run_.rules().tactics.hunt_after;
    if (!scene_->killer_markers.empty())
        return Message{text("shot_by", name_of(state().tank(scene_->killer_markers.back().tank).kind)),
                       ui::theme::danger};
    if (running(hunted_for) && hunted_for < hunt_announced_for)
        return Message{text("hud.hunted"), ui::theme::danger};
    if (const auto advice = tutorial_.advice(context()); advice && !is_decided())
        return Message{*advice, ui::theme::accent};
    return std::nullopt;
}

ui::Widgets BattleScreen::widgets() const {
    ui::Widgets widgets = battle_hud(lay_out_field(context().viewport),
                                     {context(), run_, inputs_, shown_score_, best_before(), message()});
    if (const auto stick = inputs_.stick(); stick && !is_decided()) add_stick(widgets, context(), *stick);
    return widgets;
}

void BattleScreen::draw_scenery(ui::DrawList& list, float between_ticks) {
    const scene::Camera camera = lay_out_field(context().viewport).camera;
    scene_->field.draw_surroundings(list, context().viewport.whole(), camera);
    scene::draw(list, *scene_, state(), camera, running(hit_stop_) ? 1 : between_ticks);
    draw_countdown(list, context(), camera, state());
}

void BattleScreen::adjust_mix(sound::MixState& mix) const {
    const Tank player = std::ranges::max(players_in(state()), {}, [](const Tank& tank) {
        return std::pair{tank.alive, tank.speed};
    });
    mix.music = sound::Music::battle;
    mix.music_held = is_decided() || running(state().countdown);
    mix.engine = scene::engine_load(state(), player);
    mix.engine_pan = scene::pan_at(player.position);
}

ScreenPointer battle_screen(Context& context, const game::GameOptions& launch) {
    return std::make_unique<BattleScreen>(context, launch);
}

ScreenPointer playtest_screen(Context& context, Map map) {
    const int enemies = editor::enemies_in_playtest(map, context.enemies());
    return battle_screen(
        context,
        {.difficulty = context.difficulty(), .enemies = enemies, .map = std::move(map), .playtest = true});
}

}
