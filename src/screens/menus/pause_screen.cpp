#include "../common/game_labels.hpp"
#include "../common/menu_screen.hpp"
#include "../common/seat_lines.hpp"

namespace vt::screens {
namespace {

constexpr Size pause_panel{360, 380};

class PauseScreen final : public MenuScreen {
public:
    PauseScreen(Context& context, GameScreen& game) : MenuScreen(context), game_(game) {}

    std::string_view name() const override { return "pause"; }
    std::optional<ui::Action> first_focus() const override { return Resume{}; }

    void adjust_mix(sound::MixState& mix) const override {
        mix.music_paused = true;
        mix.engine = sound::EngineLoad::off;
    }

    Transition activate(ui::Action action) override {
        const bool confirmed = std::exchange(asks_to_confirm_, false);
        return Actions::dispatch(
            action, [&](Resume) { return back(); },
            [&](OpenSettings) { return opening(settings_screen(context())); },
            [&](OpenTwoPlayers) { return opening(two_player_screen(context(), false)); },
            [&](PlayAgain) {
                return Transition{Transition::Kind::change_scene, game_.rematch()};
            },
            [](LeaveGame) { return Transition{Transition::Kind::change_scene}; },
            [&](EndGame) { return end_game(confirmed); });
    }

    std::optional<Transition> intercept(const ui::Input& event) override {
        const auto* key = std::get_if<ui::KeyPressed>(&event);
        return key != nullptr && key->intent == ui::Intent::pause && !key->repeated ? std::optional{back()}
                                                                                    : std::nullopt;
    }

private:
    using Actions = ActionSet<Resume, OpenSettings, OpenTwoPlayers, PlayAgain, LeaveGame, EndGame>;

    Transition end_game(bool confirmed) {
        asks_to_confirm_ = !confirmed && game_.can_be_saved() && game_.summary().claim.score > 0;
        if (asks_to_confirm_) return {};
        game_.end();
        return {Transition::Kind::swap, results_screen(context(), game_)};
    }

    Element layout() const override {
        const replay::Summary summary = game_.summary();
        const bool two_players = summary.leaderboard.players > 1;
        const Element controls = two_players
                                     ? seat_lines(services()).padded(Gap::huge, Gap::none)
                                     : centred(control_texts().for_device(
                                           std::string(name_of(summary.leaderboard.mode)) + ".summary"));
        return panel(column(Gap::medium,
                            {column(Gap::tiny,
                                    {heading(text("pause.heading")),
                                     centred(seed_text(services().texts, summary.seed)).height(roomy_line)}),
                             Actions::button(Resume{}, {.text = text("pause.resume"),
                                                        .symbol = Symbol::play,
                                                        .face = theme::accent,
                                                        .size = TextSize::large})
                                 .height(tall_button_height),
                             row(Gap::large,
                                 {Actions::button(OpenSettings{}, {.text = text("title.settings"),
                                                                   .symbol = Symbol::sliders}),
                                  only_if(two_players, Actions::button(OpenTwoPlayers{},
                                                                       {.text = text("pause.two_players"),
                                                                        .symbol = Symbol::people}))}),
                             controls.grow(), column(Gap::large, ways_out())})
                         .padded(Gap::huge))
            .width(pause_panel.width)
            .height(pause_panel.height);
    }

    Elements ways_out() const {
        if (game_.options().playtest)
            return {Actions::button(PlayAgain{}, {.text = text("results.again"), .symbol = Symbol::undo}),
                    Actions::button(LeaveGame{}, {.text = text("results.editor"), .symbol = Symbol::pencil})};
        return {
            only_if(game_.can_be_saved(),
                    Actions::button(LeaveGame{}, {.text = text("pause.save"), .symbol = Symbol::disk})),
            Actions::button(EndGame{}, {.text = text(asks_to_confirm_ ? "pause.end_for_good" : "pause.end"),
                                        .symbol = Symbol::power,
                                        .face = asks_to_confirm_ ? theme::danger : theme::button})};
    }

    GameScreen& game_;
    bool asks_to_confirm_ = false;
};

}

ScreenPointer pause_screen(Context& context, GameScreen& game) {
    return std::make_unique<PauseScreen>(context, game);
}

}
