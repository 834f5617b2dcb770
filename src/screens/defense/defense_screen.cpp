#include "voxel_tanks/screens/defense/defense_screen.hpp"

#include <fmt/core.h>

#include "../common/screen_factories.hpp"
#include "defense_hud.hpp"
#include "defense_tutorial.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

using defense::Phase;
using ui::Intent;

constexpr int fastest_speed = 8;
constexpr Ticks refusal_time = ticks(2500ms);
constexpr Ticks banner_time = ticks(1500ms);
constexpr Ticks calm_before_wave = ticks(1500ms);

constexpr auto shortcuts = std::to_array<std::pair<Intent, std::string_view>>({{Intent::fire, "start"},
                                                                               {Intent::twin, "twin"},
                                                                               {Intent::aim, "aim"},
                                                                               {Intent::sell, "sell"},
                                                                               {Intent::undo, "undo"},
                                                                               {Intent::erase, "undo"},
                                                                               {Intent::speed, "speed"},
                                                                               {Intent::automatic, "auto"},
                                                                               {Intent::pause, "pause"}});

std::optional<ai::DefenseBotConfig> bot_config_for(const game::GameOptions& launch) {
    return launch.autoplay ? std::optional{ai::DefenseBotConfig{}} : std::nullopt;
}

}

DefenseScreen::DefenseScreen(Context& context, const game::GameOptions& launch)
    : GameScreen(context, launch),
      run_(defense::Setup{launch.seed_or_any(context.entropy), launch.difficulty_by(context.settings()),
                          launch.wave},
           bot_config_for(launch)),
      scene_(scene::scene_for(context.sprites, state(), run_.rules(), run_.setup().seed)),
      controls_(state(), run_.rules()) {
    begin();
}

DefenseScreen::DefenseScreen(Context& context, const replay::Save<replay::DefenseMatch>& resumed)
    : GameScreen(context, resumed),
      run_(resumed),
      scene_(scene::scene_for(context.sprites, state(), run_.rules(), run_.setup().seed)),
      controls_(state(), run_.rules()) {
    begin();
}

Transition DefenseScreen::activate(ui::WidgetId id) {
    if (id.name == "pause") return pause();
    if (id.name == "speed") speed_ = speed_ == fastest_speed ? 1 : 2 * speed_;
    if (run_.driven_by_bot()) return {};
    if (id.name == "auto") starts_by_itself_ = !starts_by_itself_;
    if (id.name == "start" && state().phase == Phase::preparation) controls_.order(defense::StartWave{});
    if (id.name == "undo") controls_.order(defense::Undo{});
    if (id.name == "twin") controls_.buy_twin();
    if (id.name == "aim") controls_.change_aim();
    if (id.name == "sell") controls_.sell();
    if (id.name == "clear") controls_.clear_rubble();
    return {};
}

Transition DefenseScreen::handle(const ui::Input& input) {
    const bool was_holding = controls_.is_holding();
    Transition transition;
    if (const auto* key = std::get_if<ui::KeyPressed>(&input)) transition = press(*key);
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) point(*pointer);
    if (controls_.is_holding() && !was_holding) context().play(sound::Effect::lift);
    return transition;
}

Transition DefenseScreen::press(const ui::KeyPressed& key) {
    if (const auto direction = direction_of(key.intent)) controls_.move_cursor(*direction);
    if (key.repeated) return {};
    if (key.intent == Intent::back) return controls_.put_down() ? Transition{} : pause();
    if (const auto slot = slot_of(key.intent)) controls_.build_at_cursor(every<defense::TowerKind>()[*slot]);
    if (key.intent == Intent::previous_tool) controls_.browse_offers(-1);
    if (key.intent == Intent::next_tool) controls_.browse_offers(1);
    if (key.intent == Intent::confirm) {
        const bool digs = !controls_.is_holding() && state().build_state.pad(controls_.cursor()).buried;
        controls_.use_cursor();
        if (digs) controls_.clear_rubble();
    }
    const auto* shortcut =
        std::ranges::find(shortcuts, key.intent, &std::pair<Intent, std::string_view>::first);
    return shortcut == shortcuts.end() ? Transition{} : activate({shortcut->second});
}

void DefenseScreen::point(const ui::Pointer& pointer) {
    std::optional<defense::TowerKind> offer;
    if (pointer.phase == ui::PointerPhase::down) {
        const ui::Widgets shown = widgets();
        if (const ui::Widget* under = button_at(shown, pointer.at))
            offer = every<defense::TowerKind>()[under->button()->id.index];
    }
    controls_.point(pointer, lay_out_tools(context().viewport).camera, offer);
}

defense::Events DefenseScreen::play_ticks() {
    calm_for_ = state().phase == Phase::wave ? Ticks::zero() : calm_for_ + one_tick;
    if (starts_by_itself_ && calm_for_ * speed_ >= calm_before_wave && !controls_.is_holding())
        activate({"start"});
    defense::Events all;
    for (int tick = 0; tick < speed_; ++tick) {
        const defense::Events events = run_.step(controls_.take_commands());
        if (context().log) context().log(state().now, &events);
        all.insert(all.end(), events.begin(), events.end());
        if (state().phase != Phase::wave) break;
    }
    return all;
}

void DefenseScreen::play() {
    count_down(refusal_shown_);
    count_down(banner_shown_);
    const defense::Events events = play_ticks();
    scene_.full_motion = context().settings().full_motion;
    animate(scene_, state(), events);
    for (const defense::Event& event : events) {
        announce(event);
        cue_throttle_.offer(scene::cue_for(state(), event), scene_.clock, context().cues);
        if (!run_.driven_by_bot()) rumble_for(event);
        if (std::holds_alternative<defense::WaveCleared>(event)) save_progress();
    }
}

void DefenseScreen::announce(const defense::Event& event) {
    if (const auto* refused = std::get_if<defense::CommandRefused>(&event)) {
        refusal_ = refused->why;
        refusal_shown_ = refusal_time;
    }
    if (std::holds_alternative<defense::CommandDone>(event)) refusal_shown_ = Ticks::zero();
    if (is_decided()) controls_.put_down();
    if (std::holds_alternative<defense::WaveCleared>(event) || is_decided()) controls_.look_away();
    if (std::holds_alternative<defense::WaveStarted>(event) &&
        (speed_ == 1 || defense::is_boss_wave(state().wave)))
        banner_shown_ = banner_time;
}

void DefenseScreen::rumble_for(const defense::Event& event) {
    learn_from(context(), event);
    if (std::holds_alternative<defense::BaseHit>(event))
        context().rumble({context().source, 0.8F, ticks(250ms)});
    if (std::holds_alternative<defense::CommandDone>(event))
        context().rumble({context().source, 0.3F, ticks(80ms)});
}

std::optional<Message> DefenseScreen::message() const {
    if (refusal_ && running(refusal_shown_))
        return Message{text("refusal", name_of(*refusal_)), theme::danger};
    const auto advice = run_.driven_by_bot() ? std::nullopt : defense_advice(context(), state());
    return advice ? std::optional{Message{*advice, theme::accent}} : std::nullopt;
}

ui::Widgets DefenseScreen::widgets() const {
    const ToolLayout layout = lay_out_tools(context().viewport);
    const DefenseHudModel model{context(), run_, scene_.art, controls_, speed_, starts_by_itself_, message()};
    const bool roomy = layout.arrangement == ToolArrangement::column_with_status_column;
    ui::Widgets widgets{tool_tray(layout)};
    Form status(widgets, layout.status);
    Form tools(widgets, layout.tools);
    if (roomy)
        add_status_column(status, model);
    else
        add_status_bar(status, model);
    if (layout.arrangement == ToolArrangement::block_with_status_bar)
        add_tool_block(tools, model);
    else
        add_tool_column(tools, model, !roomy);
    return widgets;
}

void DefenseScreen::draw_scenery(ui::DrawList& list, float between_ticks) {
    const scene::Camera camera = lay_out_tools(context().viewport).camera;
    scene_.field.draw_surroundings(list, context().viewport.whole(), camera);
    scene::draw(list, scene_, state(), placement(), camera,
                is_decided() ? 0 : (1 - between_ticks) * real(speed_));
    if (refusal_ && running(refusal_shown_))
        scene::SceneRenderer(list, camera)
            .draw_text(text("refusal", name_of(*refusal_)),
                       scene::position_of(centre_of(state().build_state.pad(controls_.cursor()).cell), 32), 7,
                       theme::danger);
    if (!running(banner_shown_)) return;
    const bool bosses = defense::is_boss_wave(state().wave);
    const std::string banner =
        bosses ? context().texts.counted("defense.bosses", state().wave / defense::waves_per_era)
               : text("defense.wave_number", {{"wave", state().wave}});
    const float left = real(banner_shown_.count()) / real(banner_time.count());
    scene::SceneRenderer(list, camera)
        .draw_text(banner, {scene::field_voxels / 2, 16 - 40 * std::pow(left, 12.0F)}, 19,
                   bosses ? theme::danger : theme::text, std::min(1.0F, 5 * left));
}

void DefenseScreen::adjust_mix(sound::MixState& mix) const {
    mix.music = sound::Music::defense;
    mix.music_held = is_decided();
}

Results DefenseScreen::results() const {
    const int waves = state().wave - run_.setup().first_wave;
    return {is_decided() ? Ending::lost : Ending::finished,
            {Tally{Symbol::skull, "results.destroyed", state().kills, "", state().kill_score},
             Tally{Symbol::star, "results.waves", waves, "", state().score - state().kill_score}}};
}

ScreenPointer defense_screen(Context& context, const game::GameOptions& launch) {
    return std::make_unique<DefenseScreen>(context, launch);
}

}
