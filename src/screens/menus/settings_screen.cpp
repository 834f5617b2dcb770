#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"

namespace vt::screens {
namespace {

using profile::Settings;

struct Volume {
    std::string_view id;
    int Settings::*level;
};

struct Switch {
    std::string_view id;
    bool Settings::*flag;
    bool means_on = true;
};

constexpr Volume music_row{"music", &Settings::music_volume};
constexpr Volume effects_row{"effects", &Settings::effects_volume};
constexpr Switch full_screen_row{"full_screen", &Settings::full_screen};
constexpr Switch rumble_row{"rumble", &Settings::rumble};
constexpr Switch larger_text_row{"larger_text", &Settings::larger_text};
constexpr Switch reduced_motion_row{"reduced_motion", &Settings::full_motion, false};
constexpr Switch aim_line_row{"aim_line", &Settings::aim_line};

constexpr int game_speed_step = 25;
constexpr int setting_pitch = 52;

class SettingsScreen final : public Screen {
public:
    using Screen::Screen;

    std::string_view name() const override { return "settings"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"language"}; }
    void adjust_mix(sound::MixState& mix) const override { mix.music_held = false; }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        add_heading(form, upright ? 8 : 18, text("title.settings"));
        add_machine_settings(form, upright ? Rect{12, 38, 376, 268} : Rect{8, 66, 308, 276});
        add_comfort_settings(form, upright ? Rect{12, 314, 376, 268} : Rect{324, 66, 308, 276});
        const Rect back_button = upright ? Rect{12, 590, 130, 46} : form.centred(378, 200, 50);
        add_back_button(form, context(), back_button);
        if (context().settings().game_speed < profile::full_game_speed)
            form.label(upright ? Rect{154, 590, 234, 46} : Rect{8, 348, 624, 24}, text("settings.slowed"),
                       {TextSize::body, theme::accent, Align::centre, true});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "back") return back();
        if (id.name == "keys") return {Transition::Kind::open, keys_screen(context())};
        context().profile.change_settings([&](Settings& settings) { change(settings, id); });
        if (id.name == rumble_row.id) context().rumble({context().source, 0.6F, ticks(200ms)});
        return {};
    }

private:
    void change(Settings& settings, ui::WidgetId id) const {
        if (id.name == "language") settings.language = context().language = stepped(context().language, 1);
        if (id.name == "game_speed")
            settings.game_speed = std::clamp(settings.game_speed + id.index * game_speed_step,
                                             profile::slowest_game_speed, profile::full_game_speed);
        for (const Volume& volume : {music_row, effects_row})
            if (volume.id == id.name)
                settings.*volume.level = std::clamp(settings.*volume.level + id.index, 0, profile::loudest);
        for (const Switch& toggle :
             {full_screen_row, rumble_row, larger_text_row, reduced_motion_row, aim_line_row})
            if (toggle.id == id.name) settings.*toggle.flag = !(settings.*toggle.flag);
    }

    Rect add_row(Form& form, Rect panel, int index, std::string_view id, int control_width) const {
        const Rect row =
            line_in(panel, (panel.height - 4 * setting_pitch - button_height) / 2 + index * setting_pitch,
                    button_height);
        form.label({row.x, row.y, row.width - control_width - 6, row.height}, text("settings", id),
                   {TextSize::body, theme::text});
        return {row.right() - control_width, row.y, control_width, row.height};
    }

    void add_machine_settings(Form& form, Rect panel) const {
        form.panel(panel);
        form.button(add_row(form, panel, 0, "language", 150),
                    {.id = {"language"},
                     .text = text("language", name_of(context().language)),
                     .symbol = Symbol::globe});
        add_volume(form, panel, 1, music_row);
        add_volume(form, panel, 2, effects_row);
        add_switch(form, panel, 3, full_screen_row);
        form.button(add_row(form, panel, 4, "keys", 150),
                    {.id = {"keys"}, .text = text("settings.change"), .symbol = Symbol::keyboard});
    }

    void add_comfort_settings(Form& form, Rect panel) const {
        form.panel(panel);
        add_switch(form, panel, 0, larger_text_row);
        add_switch(form, panel, 1, reduced_motion_row);
        const Rect speed = add_row(form, panel, 2, "game_speed", 164);
        add_stepper(form, speed, "game_speed", context().settings().game_speed, profile::slowest_game_speed,
                    profile::full_game_speed);
        form.label(speed.inset(button_height + 2, 0),
                   text("settings.percent", {{"percent", context().settings().game_speed}}),
                   {TextSize::large, theme::text, Align::centre});
        add_switch(form, panel, 3, aim_line_row);
        add_switch(form, panel, 4, rumble_row);
    }

    void add_volume(Form& form, Rect panel, int index, const Volume& volume) const {
        const Rect control = add_row(form, panel, index, volume.id, panel.width - 112);
        const int level = context().settings().*volume.level;
        add_stepper(form, control, volume.id, level, 0, profile::loudest);
        form.meter(control.inset(button_height + 6, 11),
                   {real(level) / profile::loudest, theme::good, profile::loudest});
    }

    void add_switch(Form& form, Rect panel, int index, const Switch& toggle) const {
        const bool on = context().settings().*toggle.flag == toggle.means_on;
        form.button(add_row(form, panel, index, toggle.id, 96),
                    {.id = {toggle.id},
                     .text = text(on ? "settings.on" : "settings.off"),
                     .face = on ? theme::good : theme::button});
    }
};

}

ScreenPointer settings_screen(Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

}
