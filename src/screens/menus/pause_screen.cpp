#include "../battle/battle_panels.hpp"
#include "../common/control_texts.hpp"
#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"

namespace vt::screens {
namespace {

class PauseScreen final : public Screen {
public:
    PauseScreen(Context& context, GameScreen& game) : Screen(context), game_(game) {}

    std::string_view name() const override { return "pause"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"resume"}; }

    void adjust_mix(sound::MixState& mix) const override {
        mix.music_held = true;
        mix.engine = sound::EngineLoad::off;
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const replay::Summary game = game_.summary();
        const Rect panel = form.centred(form.canvas().design().height / 2 - 178, 360, 372);
        const auto row = [&](int y, int height) {
            return Rect{panel.x + 22, panel.y + y, panel.width - 44, height};
        };
        form.panel(panel);
        add_heading(form, panel.y + 14, text("pause.heading"));
        form.label(row(48, 20), text("seed.shown", {{"seed", std::to_string(game.seed)}}),
                   {.align = Align::centre});
        form.button(
            row(76, 54),
            {.id = {"resume"}, .text = text("pause.resume"), .symbol = Symbol::play, .face = theme::accent},
            TextSize::large);
        add_options(form, row(142, button_height), game.leaderboard.players);
        if (game.leaderboard.players > 1)
            add_seat_lines(form, context(), row(192, 54).inset(20, 0));
        else
            form.label(row(192, 54),
                       control_text(context(), std::string(name_of(game.leaderboard.mode)) + ".summary",
                                    name_of(context().device)),
                       {.align = Align::centre});
        if (game_.can_be_saved())
            form.button(row(252, button_height),
                        {.id = {"title"}, .text = text("pause.save"), .symbol = Symbol::disk});
        if (game_.launch().playtest)
            form.button(row(252, button_height),
                        {.id = {"again"}, .text = text("results.again"), .symbol = Symbol::undo});
        form.button(
            row(308, button_height),
            game_.launch().playtest
                ? ui::Button{.id = {"title"}, .text = text("results.editor"), .symbol = Symbol::pencil}
                : ui::Button{.id = {"end"},
                             .text = text(asks_twice_ ? "pause.end_for_good" : "pause.end"),
                             .symbol = Symbol::power,
                             .face = asks_twice_ ? theme::danger : theme::button});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        using enum Transition::Kind;
        const bool has_asked = std::exchange(asks_twice_, false);
        if (id.name == "settings") return {open, settings_screen(context())};
        if (id.name == "crew") return {open, two_player_screen(context(), false)};
        if (id.name == "again") return {change_scene, game_.rematch()};
        if (id.name == "title") return {change_scene};
        if (id.name != "end") return back();
        asks_twice_ = !has_asked && game_.can_be_saved() && game_.summary().claim.score > 0;
        if (asks_twice_) return {};
        game_.end();
        return {swap, results_screen(context(), game_)};
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPressed>(&input);
        return key != nullptr && key->intent == ui::Intent::pause && !key->repeated ? std::optional{back()}
                                                                                    : std::nullopt;
    }

private:
    void add_options(Form& form, Rect row, int players) const {
        form.button(ui::column_of(row, 0, players, 12),
                    {.id = {"settings"}, .text = text("title.settings"), .symbol = Symbol::sliders});
        if (players > 1)
            form.button(ui::column_of(row, 1, players, 12),
                        {.id = {"crew"}, .text = text("pause.crew"), .symbol = Symbol::people});
    }

    GameScreen& game_;
    bool asks_twice_ = false;
};

}

ScreenPointer pause_screen(Context& context, GameScreen& game) {
    return std::make_unique<PauseScreen>(context, game);
}

}
