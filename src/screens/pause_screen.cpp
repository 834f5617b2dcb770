#include "menus.hpp"
#include "parts.hpp"

namespace vt::screens {
namespace {

class PauseScreen final : public Screen {
public:
    PauseScreen(Context& context, Mode mode, std::function<Debrief()> end_game)
        : Screen(context), mode_(mode), end_game_(std::move(end_game)) {}

    std::string_view name() const override { return "pause"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"resume"}; }

    void set_ambience(sound::Ambience& ambience) const override {
        ambience.music_held = true;
        ambience.engine = sound::EngineLoad::off;
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const Rect panel = form.centred(form.canvas().design().height / 2 - 156, 300, 312);
        form.panel(panel);
        add_heading(form, panel.y + 18, text("pause.heading"));
        const auto row = [&](int y, int height) {
            return Rect{panel.x + 24, panel.y + y, panel.width - 48, height};
        };
        form.button(
            row(66, 54),
            {.id = {"resume"}, .text = text("pause.resume"), .symbol = Symbol::play, .face = theme::accent},
            TextSize::large);
        form.button(row(132, button_height),
                    {.id = {"settings"}, .text = text("title.settings"), .symbol = Symbol::sliders});
        form.label(row(186, 50), text(std::string(name_of(mode_)) + ".summary", name_of(context().device)),
                   {.align = Align::centre});
        form.button(row(246, button_height),
                    {.id = {"end"}, .text = text("pause.end"), .symbol = Symbol::power});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "settings") return {Transition::Kind::open, settings_screen(context())};
        if (id.name == "end") return {Transition::Kind::swap, results_screen(context(), end_game_())};
        return back();
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPressed>(&input);
        return key != nullptr && key->intent == ui::Intent::pause && !key->repeated ? std::optional{back()}
                                                                                    : std::nullopt;
    }

private:
    Mode mode_;
    std::function<Debrief()> end_game_;
};

}

ScreenPointer pause_screen(Context& context, Mode mode, std::function<Debrief()> end_game) {
    return std::make_unique<PauseScreen>(context, mode, std::move(end_game));
}

}
