#include "../common/game_labels.hpp"
#include "../common/menu_screen.hpp"
#include "../common/seat_lines.hpp"
#include "voxel_tanks/game/seats.hpp"

namespace vt::screens {
namespace {

constexpr Size pause_panel{360, 412};

class PauseScreen final : public MenuScreen {
public:
    PauseScreen(Context& context, GameScreen& game) : MenuScreen(context), game_(game) {}

    std::string_view name() const override { return "pause"; }
    std::optional<ui::Action> first_focus() const override {
        return game_.seat_without_gamepad() ? ui::Action(UseKeys{}) : Resume{};
    }
    std::string text_to_copy() const override { return std::to_string(game_.summary().seed); }

    Transition back() override {
        if (!game_.seat_without_gamepad()) return MenuScreen::back();
        outputs().play(sound::Effect::refuse);
        return {};
    }

    void adjust_mix(sound::MixState& mix) const override {
        mix.music_paused = true;
        mix.engine = sound::EngineLoad::off;
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Resume) { return back(); },
            [&](UseKeys) {
                change_settings([&](profile::Settings& changed) {
                    game::give_keys_to_seats_without_gamepads(changed, input());
                });
            },
            [&](OpenSettings) { return open_screen(settings_screen(context())); },
            [&](OpenTwoPlayers) { return open_screen(two_player_screen(context(), false)); },
            [&](PlayAgain) {
                return Transition{Transition::Kind::change_scene, game_.rematch()};
            },
            [](LeaveGame) { return Transition{Transition::Kind::change_scene}; },
            [&](EndGame) { return ask_to_end(context(), game_); });
    }

    std::optional<Transition> intercept(const ui::Input& event) override {
        const auto* key = std::get_if<ui::KeyPressed>(&event);
        return key != nullptr && key->intent == ui::Intent::pause && !key->repeated ? std::optional{back()}
                                                                                    : std::nullopt;
    }

private:
    using Actions = ActionSet<Resume, UseKeys, OpenSettings, OpenTwoPlayers, PlayAgain, LeaveGame, EndGame>;

    Element main_button() const {
        if (game_.seat_without_gamepad())
            return Actions::button(UseKeys{}, {.text = text("pause.use_keys"),
                                               .symbol = Symbol::keyboard,
                                               .face = theme::accent,
                                               .size = TextSize::large});
        return Actions::button(Resume{}, {.text = text("pause.resume"),
                                          .symbol = Symbol::play,
                                          .face = theme::accent,
                                          .size = TextSize::large});
    }

    Element controls(const replay::LeaderboardKey& played) const {
        if (const auto seat = game_.seat_without_gamepad())
            return message_panel({text("pause.no_gamepad", {{"number", *seat + 1}}), theme::danger});
        if (played.players > 1) return seat_lines(services()).padded(Gap::huge, Gap::none);
        return centred(control_texts().for_device(std::string(name_of(played.mode)) + ".summary"));
    }

    Element layout() const override {
        const replay::Summary summary = game_.summary();
        const bool two_players = summary.leaderboard.players > 1;
        return panel(column(Gap::medium,
                            {heading(text("pause.heading")), copy_seed_button(summary.seed),
                             main_button().height(tall_button_height),
                             row(Gap::large,
                                 {Actions::button(OpenSettings{}, {.text = text("title.settings"),
                                                                   .symbol = Symbol::sliders}),
                                  only_if(two_players, Actions::button(OpenTwoPlayers{},
                                                                       {.text = text("pause.two_players"),
                                                                        .symbol = Symbol::people}))}),
                             controls(summary.leaderboard).grow(), column(Gap::large, ways_out())})
                         .padded(Gap::huge))
            .width(pause_panel.width)
            .height(pause_panel.height);
    }

    Elements ways_out() const {
        if (game_.options().playtest)
            return {Actions::button(PlayAgain{}, {.text = text("results.again"), .symbol = Symbol::undo}),
                    Actions::button(LeaveGame{}, {.text = text("results.editor"), .symbol = Symbol::pencil})};
        return {only_if(game_.can_be_saved(),
                        Actions::button(LeaveGame{}, {.text = text("pause.save"), .symbol = Symbol::disk})),
                Actions::button(EndGame{}, {.text = text("pause.end"), .symbol = Symbol::power})};
    }

    GameScreen& game_;
};

}

ScreenPointer pause_screen(Context& context, GameScreen& game) {
    return std::make_unique<PauseScreen>(context, game);
}

}
