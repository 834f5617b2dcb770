#include "voxel_tanks/screens/battle_screen.hpp"

#include "battle_hud.hpp"
#include "battle_overlays.hpp"
#include "menus.hpp"
#include "parts.hpp"
#include "voxel_tanks/scene/battle_sounds.hpp"

namespace vt::screens {
namespace {

using namespace battle;

constexpr Ticks kill_hold{4};
constexpr Ticks death_hold{8};
constexpr Ticks victory_lingers_for = ticks(1400ms);
constexpr Ticks defeat_lingers_for = ticks(2200ms);
constexpr Ticks hunt_announced_for = 4s;
constexpr int score_roll_ticks = 6;

std::optional<ai::BotKind> driver_for(const Launch& launch) {
    return launch.autoplay ? std::optional{ai::BotKind::expert} : std::nullopt;
}

int enemies_that_fit(const std::optional<Map>& map, int wanted) {
    for (; map && wanted > 1; --wanted)
        if (has_room(*map, 1, wanted)) break;
    return wanted;
}

}

BattleScreen::BattleScreen(Context& context, const Setup& setup)
    : GameScreen(context, {Mode::battle, setup.difficulty, setup.enemies}),
      run_(setup, driver_for(context.launch)) {
    open_level();
}

void BattleScreen::open_level() {
    scene_ = std::make_unique<scene::BattleScene>(
        scene::scene_for(context().sprites, state(), run_.rules(), scene::land_of_level(state().level)));
    let_go();
    present(opening_events(state()));
}

void BattleScreen::uncover() {
    if (state().outcome != Outcome::won) return;
    run_.next_level();
    open_level();
}

std::optional<Transition> BattleScreen::intercept(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPressed>(&input);
    if (std::holds_alternative<ui::FocusLost>(input)) return run_.driven_by_bot() ? Transition{} : pause();
    if (key != nullptr && (key->intent == ui::Intent::pause || key->intent == ui::Intent::back))
        return key->repeated ? Transition{} : pause();
    controls_.handle(input, context().viewport.pixels_per_point);
    return Transition{};
}

Transition BattleScreen::tick() {
    shown_score_ += (state().score - shown_score_ + score_roll_ticks - 1) / score_roll_ticks;
    if (running(hold_))
        count_down(hold_);
    else
        play_tick();
    return results_after(is_won(state().outcome) ? victory_lingers_for : defeat_lingers_for);
}

void BattleScreen::play_tick() {
    present(run_.step({controls_.take_command(state().tank(first_player))}));
    if (!is_decided() && !run_.driven_by_bot()) coach_.watch(context(), state());
}

void BattleScreen::present(const Events& events) {
    if (context().log) context().log(state().now, &events);
    const storage::Settings& settings = context().settings();
    scene_->presentation = {settings.paint, settings.shake_and_flashes, settings.aim_line};
    animate(*scene_, state(), events);
    for (const Event& event : events) {
        if (const auto cue = scene::cue_for(state(), event)) context().cues.push_back(*cue);
        if (const auto* destroyed = std::get_if<TankDestroyed>(&event))
            hold_ = std::max(hold_, destroyed->tank == first_player ? death_hold : kill_hold);
    }
}

Standing BattleScreen::standing() const {
    return {state().score, state().level, run_.setup().seed, run_.summary().practice};
}

Debrief BattleScreen::debrief() const {
    constexpr std::array endings{Ending::finished, Ending::won, Ending::finished, Ending::lost};
    const int kills = enemy_count(state()) - enemies_left(state());
    return debrief_with(
        endings[index_of(state().outcome)],
        {Tally{ui::Symbol::skull, "results.kills", kills, std::to_string(enemy_count(state())),
               kills * kill_score(run_.rules(), state().level)},
         Tally{ui::Symbol::clock, "results.time", 0, clock_text(state().elapsed), state().time_bonus}});
}

std::optional<Message> BattleScreen::message() const {
    const Ticks hunted_for = state().since_kill - run_.rules().tactics.hunt_after;
    if (!scene_->culprits.empty())
        return Message{text("shot_by", name_of(state().tank(scene_->culprits.back().tank).kind)),
                       ui::theme::danger};
    if (running(hunted_for) && hunted_for < hunt_announced_for)
        return Message{text("hud.hunted"), ui::theme::danger};
    if (const auto advice = coach_.advice(context()); advice && !is_decided())
        return Message{*advice, ui::theme::accent};
    return std::nullopt;
}

ui::Widgets BattleScreen::widgets() const {
    ui::Widgets widgets = battle_hud(lay_out_field(context().viewport),
                                     {context(), run_, controls_, shown_score_, best_before(), message()});
    if (const auto stick = controls_.stick(); stick && !is_decided()) add_stick(widgets, context(), *stick);
    return widgets;
}

void BattleScreen::draw_scenery(ui::DrawList& list, float between_ticks) {
    const scene::Camera camera = lay_out_field(context().viewport).camera;
    scene_->field.draw_outskirts(list, context().viewport.whole(), camera);
    scene::draw(list, *scene_, state(), camera, running(hold_) ? 1 : between_ticks);
    draw_countdown(list, context(), camera, state());
}

void BattleScreen::set_ambience(sound::Ambience& ambience) const {
    const Tank& player = state().tank(first_player);
    ambience.music = sound::Music::battle;
    ambience.music_held = is_decided() || running(state().countdown);
    ambience.engine = scene::engine_load(state(), player);
    ambience.engine_pan = scene::pan_at(player.position);
}

ScreenPointer battle_screen(Context& context) {
    const Launch& launch = context.launch;
    return std::make_unique<BattleScreen>(context,
                                          Setup{.seed = context.next_seed(),
                                                .difficulty = context.difficulty(),
                                                .enemies = enemies_that_fit(launch.map, context.enemies()),
                                                .first_level = launch.level,
                                                .custom_map = launch.map});
}

}
