
#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"
#include "turntable.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/screens/maps/maps.hpp"

namespace vt::screens {
namespace {

constexpr int padding = 14;
constexpr int caption_height = 20;
constexpr int thumbnail_side = 36;
constexpr std::size_t digits_in_a_seed = 20;

class SetupScreen final : public Screen {
public:
    SetupScreen(Context& context, int players)
        : Screen(context), players_(players), turntable_(context, context.settings().paint) {
        draw_thumbnail();
    }

    std::string_view name() const override { return "setup"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"start"}; }
    Motion motion() const override { return Motion::own; }

    void uncover() override { draw_thumbnail(); }

    Transition tick() override {
        turntable_.turn(context().settings().paint);
        if (context().launch.map != pictured_map_) draw_thumbnail();
        return {};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        add_heading(form, upright ? 8 : 14, text("setup.heading"));
        add_showcase(form, upright ? Rect{12, 42, 376, 160} : Rect{12, 56, 182, 308});
        add_choices(form, upright ? Rect{12, 212, 376, 358} : Rect{206, 56, 422, 308});
        add_footer(form, upright ? Rect{12, 582, 376, 50} : Rect{12, 378, 616, 50});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        using enum Transition::Kind;
        if (id.name == "start")
            return {start_over, game_screen(context(), every<Mode>()[id.index], launch())};
        if (id.name == "back") return back();
        if (id.name == "map") return {open, map_choice_screen(context())};
        if (id.name == "seed") return {open, seed_screen()};
        if (id.name == "enemies")
            context().choose_setup(context().difficulty(), context().enemies() + id.index);
        if (id.name == "difficulty") choose_difficulty(every<Difficulty>()[id.index]);
        if (id.name == "paint")
            context().profile.change_settings(
                [&](profile::Settings& settings) { settings.paint = every<battle::Paint>()[id.index]; });
        return {};
    }

private:
    game::GameOptions launch() const {
        game::GameOptions chosen = context().launch;
        chosen.players = players_;
        return chosen;
    }

    void choose_difficulty(Difficulty difficulty) {
        context().choose_setup(difficulty, battle::rules_for(difficulty).usual_enemies);
    }

    ScreenPointer seed_screen() const {
        std::optional<Seed>& seed = context().launch.seed;
        return entry_screen(context(), {.heading = text("seed.heading"),
                                        .value = seed ? std::to_string(*seed) : "",
                                        .alphabet = Alphabet::digits,
                                        .longest = digits_in_a_seed,
                                        .accept = [&seed](const std::string& digits) {
                                            seed = whole_number_in<Seed>(digits);
                                        }});
    }

    void draw_thumbnail() {
        const game::GameOptions& chosen = context().launch;
        const int side = ui::Canvas::for_menu(context().viewport).length(thumbnail_side);
        pictured_map_ = chosen.map;
        if (chosen.map)
            thumbnail_ = thumbnail_of(*chosen.map, side);
        else
            thumbnail_ = chosen.seed ? thumbnail_of(battle::generate_map(*chosen.seed, chosen.level), side)
                                     : Picture{};
    }

    void add_showcase(Form& form, Rect box) const {
        form.panel(box);
        const bool upright = form.upright();
        const Rect window{box.x + 12, box.y + (upright ? 1 : 44), Turntable::side, Turntable::side};
        turntable_.add_to(form, window);
        const Rect words = upright ? Rect{window.right() + gap, box.y + 30, 186, caption_height}
                                   : Rect{box.x + 8, box.y + padding, box.width - 16, caption_height};
        form.label(words, text("setup.your_tank"), {.align = Align::centre});
        const Rect best = words.shifted({0, upright ? 50 : 216});
        form.label(best, text("setup.best"), {.align = Align::centre});
        form.label(best.shifted({0, caption_height + 4}),
                   padded_score(context().profile.scores().best_of(
                       launch().leaderboard(Mode::battle, context().settings()))),
                   {TextSize::large, theme::accent, Align::centre});
    }

    void add_choices(Form& form, Rect box) const {
        form.panel(box);
        const auto row = [&](int index) {
            return Rect{box.x + padding, box.y + 28 + index * 73, box.width - 2 * padding, button_height};
        };
        const auto captioned = [&](Rect control, std::string caption, ui::Style style = {}) {
            form.label({control.x, control.y - caption_height - 3, control.width, caption_height},
                       std::move(caption), style);
            return control;
        };
        add_difficulty_choice(form, context(), row(0), context().difficulty());
        captioned(ui::column_of(row(0), 0, 2, 0), text("setup.difficulty"));
        captioned(
            ui::column_of(row(0), 1, 2, 0),
            text("setup.score_factor", {{"factor", battle::rules_for(context().difficulty()).score_factor}}),
            {.colour = theme::accent, .align = Align::right});
        const Rect enemies = captioned(row(1), text("setup.enemies"));
        add_enemy_stepper(form, {enemies.x, enemies.y, 160, enemies.height}, context().enemies());
        add_roster(form, {enemies.x + 172, enemies.y, enemies.width - 172, enemies.height});
        add_map_choice(form, captioned(ui::column_of(row(2), 0, 2, gap), text("setup.map")));
        const auto& seed = context().launch.seed;
        form.button(captioned(ui::column_of(row(2), 1, 2, gap), text("seed.heading")),
                    {.id = {"seed"},
                     .text = seed ? std::to_string(*seed) : text("seed.any"),
                     .symbol = Symbol::dice});
        add_paint_choice(form, captioned(row(3), text("setup.colour")), form.upright() ? 4 : 8, "paint",
                         context().settings().paint);
    }

    void add_map_choice(Form& form, Rect box) const {
        const game::GameOptions& chosen = context().launch;
        const Rect frame{box.x, box.y, box.height, box.height};
        form.well(frame);
        if (thumbnail_)
            form.picture(centred_on(frame.centre(), {thumbnail_side, thumbnail_side}), thumbnail_);
        else
            form.icon(frame.inset(10), Symbol::map, theme::dim_text);
        const std::string own_name = chosen.map_name.empty() ? text("setup.own_map") : chosen.map_name;
        form.button({frame.right() + 4, box.y, box.width - frame.width - 4, box.height},
                    {.id = {"map"}, .text = chosen.map ? own_name : text("setup.generated")});
    }

    void add_roster(Form& form, Rect row) const {
        const auto roster =
            battle::enemy_roster(battle::rules_for(context().difficulty()), context().enemies());
        form.well(row);
        for (int index = 0; const battle::TankKind kind : battle::enemy_kinds) {
            const Rect cell = ui::column_of(row.inset(4), index++, battle::enemy_kinds.size(), 0);
            const auto count = std::ranges::count(roster, kind);
            add_tank(form, context(), {cell.x, cell.y, cell.height, cell.height}, {kind},
                     count > 0 ? white : theme::edge);
            form.label({cell.x + cell.height - 3, cell.y, cell.width - cell.height + 3, cell.height},
                       std::to_string(count),
                       {TextSize::body, count > 0 ? theme::text : theme::dim_text, Align::centre});
        }
    }

    void add_footer(Form& form, Rect footer) const {
        const int back_width = form.upright() ? 88 : 182;
        const Rect starts{footer.x + back_width + 12, footer.y, footer.width - back_width - 12,
                          footer.height};
        const int modes = players_ > 1 ? 1 : 2;
        add_back_button(form, context(), {footer.x, footer.y, back_width, footer.height});
        for (int index = 0; index < modes; ++index) {
            const Mode mode = every<Mode>()[index];
            form.button(
                ui::column_of(starts, index, modes, 12),
                {.id = {"start", index}, .text = text("setup", name_of(mode)), .face = colour_of(mode)},
                TextSize::large);
        }
    }

    int players_;
    Turntable turntable_;
    std::optional<battle::Map> pictured_map_;
    Picture thumbnail_;
};

}

ScreenPointer setup_screen(Context& context, int players) {
    return std::make_unique<SetupScreen>(context, players);
}

}
