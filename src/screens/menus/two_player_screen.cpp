#include "../common/control_texts.hpp"
#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"
#include "turntable.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"

namespace vt::screens {
namespace {

constexpr std::array<std::string_view, battle::most_players> seat_ids{"first_seat", "second_seat"};
constexpr std::array<std::string_view, battle::most_players> paint_ids{"first_paint", "second_paint"};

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

void seat_whoever_is_here(Context& context) {
    if (context.device == ui::Device::mouse ||
        std::ranges::count(context.settings().seats, context.source) > 0)
        return;
    context.profile.change_settings([&](profile::Settings& settings) {
        if (context.device == ui::Device::gamepad && context.gamepads.size() > 1)
            settings.seats = {ui::Source::first_pad, ui::Source::second_pad};
        else if (context.device != ui::Device::keyboard)
            take_seat(settings, 0, context.source);
    });
}

class TwoPlayerScreen final : public Screen {
public:
    TwoPlayerScreen(Context& context, bool starts_a_game)
        : Screen(context),
          starts_a_game_(starts_a_game),
          turntables_{Turntable(context, paint_of_seat(context.settings(), 0)),
                      Turntable(context, paint_of_seat(context.settings(), 1))} {
        if (starts_a_game) seat_whoever_is_here(context);
    }

    std::string_view name() const override { return "crew"; }
    std::optional<ui::WidgetId> first_focus() const override {
        return ui::WidgetId{starts_a_game_ ? "start" : "back"};
    }
    Motion motion() const override { return Motion::own; }

    Transition tick() override {
        for (std::size_t seat = 0; seat < turntables_.size(); ++seat)
            turntables_[seat].turn(paint_of_seat(context().settings(), seat));
        return {};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        add_heading(form, upright ? 8 : 10, text("title.crew"));
        for (int seat = 0; seat < battle::most_players; ++seat)
            add_seat(form,
                     upright ? Rect{12, 40 + seat * 270, 376, 262} : Rect{12 + seat * 314, 52, 302, 314},
                     seat);
        add_footer(form, upright ? Rect{12, 584, 376, 50} : Rect{12, 380, 616, 50});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "back") return back();
        if (id.name == "setup")
            return {Transition::Kind::open, setup_screen(context(), battle::most_players)};
        if (id.name == "start")
            return {Transition::Kind::start_over, game_screen(context(), Mode::battle, launch())};
        context().profile.change_settings([&](profile::Settings& settings) {
            for (std::size_t seat = 0; seat < seat_ids.size(); ++seat) {
                if (id.name == seat_ids[seat]) settings.seats[seat] = next_free_source(seat, id.index);
                if (id.name == paint_ids[seat]) take_paint(settings, seat, every<battle::Paint>()[id.index]);
            }
        });
        return {};
    }

private:
    game::GameOptions launch() const {
        game::GameOptions chosen = context().launch;
        chosen.players = battle::most_players;
        return chosen;
    }

    ui::Source next_free_source(std::size_t seat, int step) const {
        const auto& seats = context().settings().seats;
        const ui::Source next = stepped(seats[seat], step);
        return next == seats[1 - seat] ? stepped(next, step) : next;
    }

    void add_seat(Form& form, Rect box, int seat) const {
        const battle::Paint paint = paint_of_seat(context().settings(), seat);
        const ui::Source source = context().settings().seats[seat];
        const int stage_side = box.height - 174;
        form.panel(box, {.edge = scene::colour_of(paint)});
        turntables_[seat].add_to(form, {box.x + 6, box.y + 4, stage_side, stage_side});
        const Rect words{box.x + stage_side + 12, box.y + stage_side / 2 - 34, box.width - stage_side - 22,
                         28};
        form.label(words, text("crew.player", {{"number", seat + 1}}),
                   {TextSize::large, mixed(scene::colour_of(paint), white, 0.2F), Align::centre});
        const bool missing =
            device_of(source) == ui::Device::gamepad && std::ranges::count(context().gamepads, source) == 0;
        form.label({words.x, words.bottom() + 2, words.width, 44},
                   missing ? text("crew.plug_in") : seat_controls_text(context(), source),
                   {.colour = missing ? theme::danger : theme::dim_text, .align = Align::centre});
        const Rect chooser = line_in(box, box.height - 164, button_height);
        add_chooser(form, chooser, seat_ids[seat], text("source", name_of(source)));
        add_paint_choice(form, chooser.shifted({0, 56}), 4, paint_ids[seat], paint);
    }

    void add_footer(Form& form, Rect row) const {
        if (!starts_a_game_) return add_back_button(form, context(), form.centred(row.y, 200, row.height));
        const int side = form.upright() ? 88 : 145;
        add_back_button(form, context(), {row.x, row.y, side, row.height});
        form.button({row.x + side + 12, row.y, side, row.height},
                    {.id = {"setup"}, .text = text("title.setup")});
        form.button({row.x + 2 * side + 24, row.y, row.width - 2 * side - 24, row.height},
                    {.id = {"start"},
                     .text = text("setup.battle"),
                     .caption = setup_summary(context(), context().leaderboard(Mode::battle)),
                     .face = theme::accent},
                    TextSize::large);
    }

    bool starts_a_game_;
    std::array<Turntable, battle::most_players> turntables_;
};

}

ScreenPointer two_player_screen(Context& context, bool starts_a_game) {
    return std::make_unique<TwoPlayerScreen>(context, starts_a_game);
}

}
