#include "../common/menu_screen.hpp"

namespace vt::screens {
namespace {

using profile::Settings;

constexpr auto switch_flags =
    one_for_each<Switch>(&Settings::full_screen, &Settings::rumble, &Settings::larger_text,
                         &Settings::full_motion, &Settings::aim_line);
constexpr int game_speed_step = 25;
constexpr int switch_width = 96;
constexpr int choice_width = 150;
constexpr int speed_width = 164;
constexpr int volume_width = 196;

bool is_on(const Settings& settings, Switch setting) {
    return settings.*switch_flags[index_of(setting)] != (setting == Switch::reduced_motion);
}

class SettingsScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    std::string_view name() const override { return "settings"; }
    std::optional<ui::Action> first_focus() const override { return NextLanguage{}; }
    void adjust_mix(sound::MixState& mix) const override { mix.music_paused = false; }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](OpenKeys) { return open_screen(keys_screen(context())); },
            [&](OpenServer) { return open_screen(server_screen(context())); },
            [&](NextLanguage) { next_language(); },
            [&](StepMusic change) { add_to(&Settings::music_volume, change.step, 0, profile::loudest); },
            [&](StepEffects change) { add_to(&Settings::effects_volume, change.step, 0, profile::loudest); },
            [&](StepGameSpeed change) {
                add_to(&Settings::game_speed, change.step * game_speed_step, profile::slowest_game_speed,
                       profile::full_game_speed);
            },
            [&](Toggle toggled) { toggle(toggled.setting); });
    }

private:
    using Actions =
        ActionSet<Back, OpenKeys, OpenServer, NextLanguage, StepMusic, StepEffects, StepGameSpeed, Toggle>;

    void next_language() const {
        services().language = stepped(services().language, 1);
        change_settings([&](Settings& changed) { changed.language = services().language; });
    }

    void add_to(int Settings::*number, int step, int least, int most) const {
        change_settings(
            [&](Settings& changed) { changed.*number = std::clamp(changed.*number + step, least, most); });
    }

    void toggle(Switch setting) const {
        change_settings([flag = switch_flags[index_of(setting)]](Settings& changed) {
            changed.*flag = !(changed.*flag);
        });
        if (setting == Switch::rumble) outputs().rumbles.push_back({input().source, 0.6F, ticks(200ms)});
    }

    Element layout() const override {
        const Element slowed =
            label(text("settings.slowed"), {TextSize::body, theme::chalk, Align::centre, true});
        const int footer_button_width = upright() ? narrow_back_width : wide_back_width;
        return page(
            text("title.settings"),
            side_by_side_or_stacked(Gap::large, {machine_settings(), comfort_settings()}),
            row(Gap::large,
                {back_button().width(footer_button_width),
                 settings().game_speed < profile::full_game_speed ? slowed : spacer(),
                 Actions::button(OpenServer{}, {.text = text("server.heading"), .symbol = Symbol::share})
                     .width(footer_button_width)}));
    }

    Element machine_settings() const {
        return group(
            {setting_row("language", Actions::button(NextLanguage{},
                                                     {.text = text("language", name_of(services().language)),
                                                      .symbol = Symbol::globe})
                                         .width(choice_width)),
             setting_row("music", volume<StepMusic>(settings().music_volume)),
             setting_row("effects", volume<StepEffects>(settings().effects_volume)),
             switch_row(Switch::full_screen),
             setting_row("keys", Actions::button(OpenKeys{}, {.text = text("settings.change"),
                                                              .symbol = Symbol::keyboard})
                                     .width(choice_width))});
    }

    Element comfort_settings() const {
        const int speed = settings().game_speed;
        const Element speed_stepper = Actions::stepper(
            StepGameSpeed{-1}, StepGameSpeed{1},
            centred(text("settings.percent", {{"percent", speed}}), TextSize::large, theme::text),
            {speed > profile::slowest_game_speed, speed < profile::full_game_speed});
        return group({switch_row(Switch::larger_text), switch_row(Switch::reduced_motion),
                      setting_row("game_speed", speed_stepper.width(speed_width)),
                      switch_row(Switch::aim_line), switch_row(Switch::rumble)});
    }

    Element group(Elements rows) const {
        return panel(
            column(upright() ? Gap::snug : Gap::large, std::move(rows)).padded(Gap::large, Gap::small));
    }

    Element setting_row(std::string_view setting, const Element& control) const {
        return row(Gap::small, {label(text("settings", setting), {TextSize::body, theme::text}), control});
    }

    Element switch_row(Switch setting) const {
        const bool on = is_on(settings(), setting);
        return setting_row(
            name_of(setting),
            Actions::button(Toggle{setting},
                            {.text = text(on ? "settings.on" : "settings.off"), .face = face_when(on)})
                .width(switch_width));
    }

    template <class Step>
    static Element volume(int level) {
        return Actions::stepper(Step{-1}, Step{1},
                                meter({real(level) / profile::loudest, theme::selected, profile::loudest})
                                    .padded(Gap::tiny, Gap::large),
                                {level > 0, level < profile::loudest})
            .width(volume_width);
    }
};

}

ScreenPointer settings_screen(Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

}
