#include "voxel_tanks/screens/siege/siege_screen.hpp"

#include "../battle/battle_hud.hpp"
#include "../common/screen_factories.hpp"
#include "../defense/build_input.hpp"
#include "../widgets/game_labels.hpp"
#include "choice_screens.hpp"
#include "pointing_hand.hpp"
#include "siege_panels.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"

namespace vt::screens {
namespace {

std::optional<ui::Action> siege_shortcut(ui::Intent intent) {
    const std::optional<std::size_t> slot = slot_of(intent);
    if (slot && *slot < siege::offers_dealt) return PickOffer{static_cast<defense::OfferSlot>(*slot)};
    if (slot || intent == ui::Intent::twin) return DealAgain{};
    return build_shortcut(intent);
}

DefenseReadout siege_readout(const game::SiegeGame& game, const ui::Texts& texts) {
    return siege_readout_of(texts, game.state(), game.view(), game.ledger());
}

}

SiegeScreen::SiegeScreen(Context& context, const game::GameOptions& options)
    : GameScreen(context, options), game_(services(), input(), outputs(), new_siege(options, services())) {
    begin();
}

SiegeScreen::SiegeScreen(Context& context, const replay::Save<replay::SiegeMatch>& resumed)
    : GameScreen(context, resumed), game_(services(), input(), outputs(), replay::SiegeSession(resumed)) {
    begin();
}

void SiegeScreen::choose(const siege::Command& command) {
    game_.issue(command);
    play();
}

Transition SiegeScreen::activate(ui::Action action) {
    const bool may_build = game_.is_building() && !game_.session().driven_by_bot();
    if (!may_build && action != Pause{} && action != NextSpeed{}) return {};
    use_build_button(game_.controls(), action);
    return SiegeActions::dispatch(
        action, [&](Pause) { return pause(); }, [&](NextSpeed) { game_.next_speed(); },
        [&](DealAgain) { game_.issue(siege::Deal{}); },
        [&](PickOffer picked) { game_.controls().build_at_cursor(picked.slot); });
}

Transition SiegeScreen::handle(const ui::Input& event) {
    const auto* key = std::get_if<ui::KeyPressed>(&event);
    const auto* pointer = std::get_if<ui::Pointer>(&event);
    if (!game_.is_building() || game_.session().driven_by_bot()) {
        if (!game_.session().driven_by_bot()) game_.drive(event);
        return key != nullptr ? press_while_driving(*key) : Transition{};
    }
    const bool was_holding = game_.controls().is_holding();
    if (pointer != nullptr)
        point_to_build(game_.controls(), siege_readout(game_, services().texts),
                       pointer->phase == ui::PointerPhase::down ? widgets() : ui::Widgets{}, *pointer,
                       input().viewport);
    Transition transition = key != nullptr ? press_while_building(*key) : Transition{};
    if (game_.controls().is_holding() && !was_holding) outputs().play(sound::Effect::lift);
    return transition;
}

Transition SiegeScreen::press_while_driving(const ui::KeyPressed& key) {
    if (key.repeated || key.driving_intent == ui::Intent::fire) return {};
    if (key.intent == ui::Intent::back || key.intent == ui::Intent::pause) return pause();
    if (key.intent == ui::Intent::speed || key.intent == ui::Intent::previous_tool) game_.next_speed();
    return {};
}

Transition SiegeScreen::press_while_building(const ui::KeyPressed& key) {
    press_build_key(game_.controls(), state().site, key);
    if (key.repeated) return {};
    if (key.intent == ui::Intent::back) return game_.controls().deselect() ? Transition{} : pause();
    const auto shortcut = siege_shortcut(key.intent);
    return shortcut ? activate(*shortcut) : Transition{};
}

void SiegeScreen::play() {
    clock_ += one_tick;
    for (const defense::Event& event : siege::events_of<defense::Event>(game_.tick()))
        if (std::holds_alternative<defense::WaveCleared>(event) && !is_decided()) save_progress();
}

ScreenPointer SiegeScreen::choice_screen() {
    if (!game_.is_building() || game_.session().driven_by_bot()) return nullptr;
    if (!state().pact_offers.empty()) return pact_screen(context(), *this);
    const auto pad = pad_awaiting_branch(state().site.build_state, game_.rules().site);
    return pad ? branch_screen(context(), *this, *pad) : nullptr;
}

ui::Widgets SiegeScreen::widgets() const {
    const DefenseHudModel model{services(), siege_readout(game_, services().texts), game_.controls(),
                                game_.device()};
    ui::Widgets widgets = defense_hud(siege_panels(model, game_), input().viewport);
    if (game_.view().is_night()) dim_for_night(widgets);
    if (const auto lesson = game_.lesson())
        add_pointing_hand(widgets, services(), *lesson, game_.device(), camera(), clock_);
    if (const auto stick = game_.stick())
        add_touch_stick(widgets, services().sprites, {input().viewport, input().device}, *stick);
    return widgets;
}

scene::Camera SiegeScreen::camera() const {
    return lay_out_tools(input().viewport).camera;
}

void SiegeScreen::adjust_mix(sound::MixState& mix) const {
    mix.music = sound::Music::siege;
    mix.music_paused = is_decided();
    mix.engine = is_live() ? scene::engine_load(state().field, state().tank()) : sound::EngineLoad::off;
    mix.engine_pan = scene::pan_at(state().tank().position);
}

Results SiegeScreen::results() const {
    const defense::State& site = state().site;
    const siege::Tally& tally = state().tally;
    const Ending unwon = is_decided() ? Ending::lost : Ending::finished;
    const siege::Health share =
        100 * tally.tank_damage / std::max<siege::Health>(1, tally.tank_damage + tally.tower_damage);
    return {
        .ending = state().won ? Ending::completed : unwon,
        .whole_run = {Tally{Symbol::skull, "results.destroyed", site.kills, "", site.kill_score},
                      Tally{Symbol::star, "results.waves", state().won ? site.wave : site.wave - 1, "",
                            site.score - site.kill_score}},
        .notes = {{Symbol::tank, text("siege.tank_share"), text("settings.percent", {{"percent", share}})},
                  {Symbol::badge, text("siege.best_shot"), with_commas(tally.best_shot)}}};
}

ScreenPointer resumed_screen(Context& context, const replay::Save<replay::SiegeMatch>& save) {
    return std::make_unique<SiegeScreen>(context, save);
}

ScreenPointer siege_screen(Context& context, const game::GameOptions& options) {
    game::GameOptions without_map = options;
    without_map.map.reset();
    return std::make_unique<SiegeScreen>(context, without_map);
}

}
