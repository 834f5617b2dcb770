#include "../common/menu_screen.hpp"
#include "../widgets/dialog.hpp"

namespace vt::screens {
namespace {

constexpr int warning_height = 60;

Transition end_for_good(Context& context, GameScreen& game) {
    game.end();
    return {Transition::Kind::swap_all_panels, final_results_screen(context, game)};
}

class EndGameScreen final : public MenuScreen {
public:
    EndGameScreen(Context& context, GameScreen& game) : MenuScreen(context), game_(game) {}

    std::string_view name() const override { return "end_game"; }
    std::optional<ui::Action> first_focus() const override { return Back{}; }
    Ticks ignores_input_for() const override { return first_moments; }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](EndGame) { return end_for_good(context(), game_); });
    }

private:
    using Actions = ActionSet<Back, EndGame>;

    Element layout() const override {
        const Element answers =
            row(Gap::large, {Actions::button(Back{}, {.text = text("end_game.keep"), .face = theme::accent}),
                             Actions::button(EndGame{}, {.text = text("pause.end"), .face = theme::danger})});
        return dialog(
            text("end_game.heading"), theme::banner,
            column(Gap::large,
                   {centred(text("end_game.warning"), TextSize::body, theme::text).height(warning_height),
                    answers.height(tall_button_height)}));
    }

    GameScreen& game_;
};

}

Transition ask_to_end(Context& context, GameScreen& game) {
    const bool has_something_to_lose = game.can_be_saved() && game.summary().claim.score > 0;
    return has_something_to_lose ? open_screen(std::make_unique<EndGameScreen>(context, game))
                                 : end_for_good(context, game);
}

}
