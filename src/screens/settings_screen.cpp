#include "menus.hpp"
#include "parts.hpp"

namespace vt::screens {
namespace {

using storage::Settings;

constexpr std::array volumes{std::pair{std::string_view("music"), &Settings::music_volume},
                             std::pair{std::string_view("effects"), &Settings::effects_volume}};
constexpr std::array switches{std::pair{std::string_view("full_screen"), &Settings::full_screen},
                              std::pair{std::string_view("shake"), &Settings::shake_and_flashes},
                              std::pair{std::string_view("aim_line"), &Settings::aim_line}};

class SettingsScreen final : public Screen {
public:
    using Screen::Screen;

    std::string_view name() const override { return "settings"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"music", 1}; }
    void set_ambience(sound::Ambience& ambience) const override { ambience.music_held = false; }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const int top = form.upright() ? 110 : 18;
        add_heading(form, top, text("title.settings"));
        const Rect panel = form.centred(top + 46, form.upright() ? 376 : 480, 296);
        form.panel(panel);
        Rect row{panel.x + 16, panel.y + 16, panel.width - 32, button_height};
        const auto add_row = [&](std::string_view id, int control_width) {
            form.label({row.x, row.y, row.width - control_width - gap, row.height}, text("settings", id),
                       {TextSize::body, theme::text});
            return Rect{row.right() - control_width, std::exchange(row.y, row.y + button_height + 11),
                        control_width, row.height};
        };
        for (const auto& [id, volume] : volumes) {
            const Rect control = add_row(id, form.upright() ? 230 : 280);
            add_stepper(form, control, id, context().settings().*volume, 0, storage::loudest);
            form.meter(
                between_steppers(control).inset(0, 11),
                {real(context().settings().*volume) / storage::loudest, theme::good, storage::loudest});
        }
        for (const auto& [id, flag] : switches) {
            const bool on = context().settings().*flag;
            form.button(add_row(id, 110), {.id = {id},
                                           .text = text(on ? "settings.on" : "settings.off"),
                                           .face = on ? theme::good : theme::button});
        }
        form.button(form.centred(panel.bottom() + 16, 200, 50), {.id = {"back"}, .text = text("back")},
                    TextSize::large);
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "back") return back();
        context().profile.change_settings([&](Settings& settings) {
            for (const auto& [name, volume] : volumes)
                if (name == id.name)
                    settings.*volume = std::clamp(settings.*volume + id.index, 0, storage::loudest);
            for (const auto& [name, flag] : switches)
                if (name == id.name) settings.*flag = !(settings.*flag);
        });
        return {};
    }
};

}

ScreenPointer settings_screen(Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

}
