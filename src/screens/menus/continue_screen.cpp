#include "../common/menu_screen.hpp"
#include "../widgets/dialog.hpp"
#include "../widgets/game_labels.hpp"

namespace vt::screens {
namespace {

class ContinueScreen final : public MenuScreen {
public:
    ContinueScreen(Context& context, replay::Summary save) : MenuScreen(context), save_(std::move(save)) {}

    std::string_view name() const override { return "continue"; }
    std::optional<ui::Action> first_focus() const override { return Continue{}; }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](Continue) { return resume_game(context(), save_.metadata.game, *this); },
            [&](Play play) {
                return Transition{Transition::Kind::start_over, game_screen(context(), play.mode)};
            });
    }

private:
    using Actions = ActionSet<Back, Continue, Play>;

    Element layout() const override {
        const Mode mode = save_.leaderboard.mode;
        const Element others =
            row(Gap::medium,
                {Actions::button(Back{}, {.text = text("back"), .symbol = Symbol::left}),
                 Actions::button(Play{mode}, {.text = text("title.new_game"), .symbol = symbol_of(mode)})});
        return dialog(
            text("title.saved_game"), theme::banner,
            column(Gap::medium,
                   {centred(progress_text(services().texts, save_.leaderboard, save_.claim.stage),
                            TextSize::body, theme::text),
                    Actions::button(Continue{}, go_look(text("title.continue"))).height(tall_button_height),
                    others, centred(text("title.save_stays")).height(roomy_line)}));
    }

    replay::Summary save_;
};

}

ScreenPointer continue_screen(Context& context, const replay::Summary& save) {
    return std::make_unique<ContinueScreen>(context, save);
}

}
