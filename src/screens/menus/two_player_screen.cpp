#include "../common/menu_screen.hpp"
#include "../widgets/game_labels.hpp"
#include "turntable.hpp"
#include "voxel_tanks/game/battle/battle_view.hpp"
#include "voxel_tanks/game/battle/seats.hpp"

namespace vt::screens {
namespace {

using game::paint_of_seat;

void take_seat(profile::Settings& settings, std::size_t seat, ui::Source source) {
    if (settings.seats[1 - seat] == source) settings.seats[1 - seat] = settings.seats[seat];
    settings.seats[seat] = source;
}

void take_paint(profile::Settings& settings, std::size_t seat, battle::Paint paint) {
    std::array paints{paint_of_seat(settings, 0), paint_of_seat(settings, 1)};
    if (paints[1 - seat] == paint) paints[1 - seat] = paints[seat];
    paints[seat] = paint;
    settings.paint = paints.front();
    settings.second_paint = paints.back();
}

class TwoPlayerScreen final : public MenuScreen {
public:
    TwoPlayerScreen(Context& context, bool starts_a_game)
        : MenuScreen(context),
          starts_a_game_(starts_a_game),
          turntables_{turntable_for(0), turntable_for(1)} {
        if (starts_a_game) seat_the_device_in_use();
    }

    std::string_view name() const override { return "two_players"; }
    std::optional<ui::Action> first_focus() const override {
        return starts_a_game_ ? ui::Action(Play{Mode::battle}) : Back{};
    }
    Motion motion() const override { return Motion::own; }

    Transition tick() override {
        for (std::size_t seat = 0; seat < turntables_.size(); ++seat)
            turntables_[seat].turn(paint_of_seat(settings(), seat));
        return {};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](OpenSetup) {
                return open_screen(setup_screen(context(), Mode::battle, battle::most_players));
            },
            [&](Play play) {
                return Transition{Transition::Kind::start_over, game_screen(context(), play.mode, options())};
            },
            [&](StepDevice change) {
                change_settings([&](profile::Settings& changed) {
                    changed.seats[change.seat] = next_free_source(change);
                });
            },
            [&](ChoosePaint chosen) {
                change_settings(
                    [&](profile::Settings& changed) { take_paint(changed, chosen.seat, chosen.paint); });
            });
    }

private:
    using Actions = ActionSet<Back, OpenSetup, Play, StepDevice, ChoosePaint>;

    Turntable turntable_for(std::size_t seat) const {
        return {services().sprites.library(), input().viewport, paint_of_seat(settings(), seat)};
    }

    void seat_the_device_in_use() const {
        if (input().device == ui::Device::mouse || std::ranges::count(settings().seats, input().source) > 0)
            return;
        change_settings([&](profile::Settings& changed) {
            if (input().device == ui::Device::gamepad && input().gamepads.size() > 1)
                changed.seats = {ui::Source::first_pad, ui::Source::second_pad};
            else if (input().device != ui::Device::keyboard)
                take_seat(changed, 0, input().source);
        });
    }

    game::GameOptions options() const {
        game::GameOptions chosen = next_game();
        chosen.players = battle::most_players;
        return chosen;
    }

    ui::Source next_free_source(StepDevice change) const {
        const ui::Source next = stepped(settings().seats[change.seat], change.step);
        return next == settings().seats[1 - change.seat] ? stepped(next, change.step) : next;
    }

    Element layout() const override {
        return page(text("title.two_players"),
                    side_by_side_or_stacked(Gap::large, {seat_panel(0), seat_panel(1)}), buttons());
    }

    Element seat_panel(int seat) const {
        const battle::Paint chosen = paint_of_seat(settings(), seat);
        const Element device =
            well(centred(text("source", name_of(settings().seats[seat])), TextSize::body, theme::text)
                     .padded(Gap::tiny));
        const Elements paints = each(every<battle::Paint>(), [&](battle::Paint paint) {
            return Actions::button(ChoosePaint{paint, static_cast<std::uint8_t>(seat)},
                                   paint_look(paint, chosen, seat));
        });
        return panel(
            column(Gap::medium, {row(Gap::small, {turntables_[seat].element(), seat_words(seat)}).grow(),
                                 Actions::stepper(StepDevice{-1, seat}, StepDevice{1, seat}, device,
                                                  {.down = Symbol::left, .up = Symbol::right, .group = seat}),
                                 grid(4, Gap::snug, paints)})
                .padded(Gap::medium),
            {.edge = scene::colour_of(chosen)});
    }

    Element seat_words(int seat) const {
        const ui::Source source = settings().seats[seat];
        const bool missing = game::is_unplugged(source, input());
        return column(
            Gap::small,
            {centred(text("two_players.player", {{"number", seat + 1}}), TextSize::large, theme::text),
             centred(missing ? text("two_players.plug_in") : control_texts().seat(source), TextSize::small,
                     missing ? theme::danger : theme::dim_text)
                 .height(button_side)});
    }

    Element buttons() const {
        if (!starts_a_game_) return footer();
        return row(Gap::large,
                   {back_button(),
                    Actions::button(OpenSetup{}, {.text = text("title.setup"), .symbol = Symbol::sliders}),
                    Actions::button(Play{Mode::battle},
                                    {.text = text("setup.battle"),
                                     .caption = setup_summary(
                                         services().texts, options().leaderboard(Mode::battle, settings())),
                                     .symbol = Symbol::play,
                                     .face = theme::accent,
                                     .size = TextSize::large})
                        .grow(2)});
    }

    bool starts_a_game_;
    std::array<Turntable, battle::most_players> turntables_;
};

}

ScreenPointer two_player_screen(Context& context, bool starts_a_game) {
    return std::make_unique<TwoPlayerScreen>(context, starts_a_game);
}

}
