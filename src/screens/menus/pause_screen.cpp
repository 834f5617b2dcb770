#include <fmt/format.h>

#include "../common/menu_screen.hpp"
#include "../widgets/dialog.hpp"
#include "../widgets/seat_lines.hpp"
#include "voxel_tanks/game/battle/seats.hpp"

namespace vt::screens {
namespace {

constexpr int reminder_height = 60;
constexpr int seat_reminder_height = 84;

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
            [&](OpenGuide) { return open_screen(guide_screen(context(), game_.upgrades_held())); },
            [&](OpenIsland) { return leave_for_island(context(), game_); },
            [&](PlayAgain) {
                game_.end();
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
    using Actions = ActionSet<Resume, UseKeys, OpenSettings, OpenTwoPlayers, OpenGuide, OpenIsland, PlayAgain,
                              LeaveGame, EndGame>;

    bool is_mission() const { return game_.summary().leaderboard.mode == Mode::campaign; }

    Element main_button() const {
        if (game_.seat_without_gamepad())
            return Actions::button(UseKeys{}, go_look(text("pause.use_keys"), Symbol::keyboard));
        return Actions::button(Resume{}, go_look(text("pause.resume")));
    }

    Element controls(const replay::LeaderboardKey& played) const {
        if (const auto seat = game_.seat_without_gamepad())
            return message_panel({text("pause.no_gamepad", {{"number", *seat + 1}}), theme::danger})
                .height(reminder_height);
        if (played.players > 1)
            return well(seat_lines(services()).padded(Gap::huge, Gap::small)).height(seat_reminder_height);
        return well(centred(control_texts().for_device(fmt::format(
                                "{}.summary", name_of(has_towers(played.mode) ? played.mode : Mode::battle))))
                        .padded(Gap::small))
            .height(reminder_height);
    }

    Element layout() const override {
        const replay::Summary summary = game_.summary();
        const bool two_players = summary.leaderboard.players > 1;
        const Element options = row(
            Gap::medium,
            {Actions::button(OpenSettings{}, {.text = text("title.settings"), .symbol = Symbol::gear}),
             only_if(!has_towers(summary.leaderboard.mode),
                     Actions::button(OpenGuide{}, {.text = text("guide.button"), .symbol = Symbol::badge})),
             only_if(two_players, Actions::button(OpenTwoPlayers{}, {.text = text("pause.two_players"),
                                                                     .symbol = Symbol::people}))});
        return dialog(
            text("pause.heading"), theme::banner,
            column(Gap::medium,
                   {centred(progress_text(services().texts, summary.leaderboard, summary.claim.stage),
                            TextSize::body),
                    main_button().height(tall_button_height), options, row(Gap::medium, ways_out()),
                    controls(summary.leaderboard), only_if(!is_mission(), copy_seed_button(summary.seed))}));
    }

    Elements ways_out() const {
        if (game_.options().playtest)
            return {Actions::button(PlayAgain{}, {.text = text("results.again"), .symbol = Symbol::undo}),
                    Actions::button(LeaveGame{}, {.text = text("results.editor"), .symbol = Symbol::pencil})};
        if (is_mission())
            return {
                Actions::button(PlayAgain{}, {.caption = text("mission.retry"), .symbol = Symbol::undo}),
                Actions::button(OpenIsland{}, {.caption = text("mission.give_up"), .symbol = Symbol::flag}),
                only_if(game_.can_be_saved(), Actions::button(LeaveGame{}, {.caption = text("pause.save"),
                                                                            .symbol = Symbol::disk}))};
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
