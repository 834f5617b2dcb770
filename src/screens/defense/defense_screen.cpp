#include "voxel_tanks/screens/defense/defense_screen.hpp"

#include "../common/screen_factories.hpp"
#include "build_input.hpp"
#include "endless_panels.hpp"
#include "voxel_tanks/ui/input/key_repeat.hpp"

namespace vt::screens {
namespace {

using ui::Intent;

std::optional<ui::Action> defense_shortcut(Intent intent, defense::Phase phase) {
    if (const auto slot = slot_of(intent)) return PickOffer{static_cast<defense::OfferSlot>(*slot)};
    if (intent == Intent::fire && phase == defense::Phase::wave) return ToggleFreeze{};
    if (intent == Intent::twin) return BuyTwin{};
    if (intent == Intent::automatic) return ToggleAutoStart{};
    return build_shortcut(intent);
}

DefenseReadout readout_of(const game::DefenseGame& game, const ui::Texts& texts) {
    return {texts, game.state(), game.session().rules(), game.art(), game.ledger()};
}

}

DefenseScreen::DefenseScreen(Context& context, const game::GameOptions& options)
    : GameScreen(context, options), game_(services(), input(), outputs(), new_defense(options, services())) {
    begin();
}

DefenseScreen::DefenseScreen(Context& context, const replay::Save<replay::DefenseMatch>& resumed)
    : GameScreen(context, resumed), game_(services(), input(), outputs(), replay::DefenseSession(resumed)) {
    begin();
}

Transition DefenseScreen::activate(ui::Action action) {
    if (game_.session().driven_by_bot() && action != Pause{} && action != NextSpeed{} &&
        action != ToggleFreeze{})
        return {};
    game::DefenseControls& controls = game_.controls();
    if (action != StartWave{}) use_build_button(controls, action);
    if (action == MoveTower{} && controls.is_holding()) outputs().play(sound::Effect::lift);
    return EndlessActions::dispatch(
        action, [&](Pause) { return pause(); }, [&](NextSpeed) { game_.next_speed(); },
        [&](ToggleAutoStart) { game_.toggle_auto_start(); }, [&](StartWave) { game_.start_wave(); },
        [&](ToggleFreeze) { game_.toggle_freeze(); }, [&](BuyTwin) { controls.buy_twin(); },
        [&](PickOffer picked) { controls.build_at_cursor(picked.slot); });
}

Transition DefenseScreen::handle(const ui::Input& event) {
    const bool was_holding = game_.controls().is_holding();
    Transition transition;
    if (const auto* key = std::get_if<ui::KeyPressed>(&event)) transition = press(*key);
    if (const auto* pointer = std::get_if<ui::Pointer>(&event)) point(*pointer);
    if (game_.controls().is_holding() && !was_holding) outputs().play(sound::Effect::lift);
    return transition;
}

Transition DefenseScreen::press(const ui::KeyPressed& key) {
    game::DefenseControls& controls = game_.controls();
    press_build_key(controls, state(), key);
    if (key.repeated && key.intent == Intent::twin) repeat_purchase();
    if (key.repeated) return {};
    if (key.intent == Intent::back) return controls.deselect() ? Transition{} : pause();
    const auto shortcut = defense_shortcut(key.intent, state().phase);
    return shortcut ? activate(*shortcut) : Transition{};
}

void DefenseScreen::repeat_purchase() {
    const auto pad = placement().selected;
    if (running(until_next_purchase_) || !pad ||
        preview(state(), game_.session().rules(), defense::BuyTwin{*pad}).refusal)
        return;
    until_next_purchase_ = ui::repeat_interval;
    activate(BuyTwin{});
}

void DefenseScreen::point(const ui::Pointer& pointer) {
    const bool is_press = pointer.phase == ui::PointerPhase::down;
    point_to_build(game_.controls(), readout_of(game_, services().texts),
                   is_press ? widgets() : ui::Widgets{}, pointer, input().viewport);
}

void DefenseScreen::play() {
    count_down(until_next_purchase_);
    for (const defense::Event& event : game_.tick())
        if (std::holds_alternative<defense::WaveCleared>(event)) save_progress();
}

ui::Widgets DefenseScreen::widgets() const {
    const DefenseHudModel model{services(), readout_of(game_, services().texts), game_.controls(),
                                game_.device()};
    ui::Widgets widgets = defense_hud(endless_panels(model, game_), input().viewport);
    if (game_.is_night()) dim_for_night(widgets);
    return widgets;
}

bool DefenseScreen::is_live() const {
    if (game_.is_frozen()) return false;
    return state().phase == defense::Phase::wave || (game_.starts_by_itself() && !is_decided());
}

scene::Camera DefenseScreen::camera() const {
    return lay_out_tools(input().viewport).camera;
}

void DefenseScreen::draw_field(ui::DrawList& list, float between_ticks) {
    game_.draw(list, camera(), between_ticks);
}

void DefenseScreen::adjust_mix(sound::MixState& mix) const {
    mix.music = sound::Music::defense;
    mix.music_paused = is_decided();
}

Results DefenseScreen::results() const {
    const int waves = state().wave - game_.session().setup().first_wave;
    return {is_decided() ? Ending::lost : Ending::finished,
            {Tally{Symbol::skull, "results.destroyed", state().kills, "", state().kill_score},
             Tally{Symbol::star, "results.waves", waves, "", state().score - state().kill_score}}};
}

ScreenPointer resumed_screen(Context& context, const replay::Save<replay::DefenseMatch>& save) {
    return std::make_unique<DefenseScreen>(context, save);
}

ScreenPointer defense_screen(Context& context, const game::GameOptions& options) {
    if (options.map && options.from_menus)
        context.outputs.announcement = {context.services.texts("defense.own_road"), theme::accent};
    game::GameOptions without_map = options;
    without_map.map.reset();
    return std::make_unique<DefenseScreen>(context, without_map);
}

}
