#include "menus.hpp"
#include "parts.hpp"
#include "voxel_tanks/scene/tank_art.hpp"

namespace vt::screens {
namespace {

constexpr Ticks preview_turn = 10s;
constexpr Ticks preview_frame{2};
constexpr int preview_voxels = 36;
constexpr int padding = 14;
constexpr int caption_height = 20;

class SetupScreen final : public Screen {
public:
    explicit SetupScreen(Context& context) : Screen(context) { bake_preview(); }

    std::string_view name() const override { return "setup"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"start"}; }
    Motion motion() const override { return Motion::own; }

    Transition tick() override {
        clock_ += one_tick;
        if (clock_ % preview_frame == Ticks::zero()) bake_preview();
        return {};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        add_heading(form, upright ? 10 : 18, text("setup.heading"));
        add_showcase(form, upright ? Rect{12, 50, 376, 186} : Rect{12, 64, 182, 296});
        add_choices(form, upright ? Rect{12, 248, 376, 316} : Rect{206, 64, 422, 296});
        const Rect footer = upright ? Rect{12, 578, 376, 50} : Rect{12, 376, 616, 50};
        const int back_width = upright ? 88 : 182;
        form.button({footer.x, footer.y, back_width, footer.height}, {.id = {"back"}, .text = text("back")},
                    TextSize::large);
        for (const Mode mode : every<Mode>())
            form.button(ui::column_of({footer.x + back_width + 12, footer.y, footer.width - back_width - 12,
                                       footer.height},
                                      static_cast<int>(mode), 2, 12),
                        {.id = {"start", static_cast<int>(mode)},
                         .text = text("setup", name_of(mode)),
                         .face = colour_of(mode)},
                        TextSize::large);
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "start")
            return {Transition::Kind::start_over, game_screen(context(), every<Mode>()[id.index])};
        if (id.name == "back") return back();
        if (id.name == "enemies")
            context().choose_setup(context().difficulty(), context().enemies() + id.index);
        if (id.name == "difficulty") choose_difficulty(every<Difficulty>()[id.index]);
        if (id.name == "paint")
            context().profile.change_settings(
                [&](storage::Settings& settings) { settings.paint = every<battle::Paint>()[id.index]; });
        bake_preview();
        return {};
    }

private:
    static constexpr int preview_side = 158;

    void choose_difficulty(Difficulty difficulty) {
        context().choose_setup(difficulty, battle::rules_for(difficulty).usual_enemies);
    }

    void bake_preview() {
        const int scale =
            std::max(2, ui::Canvas::for_menu(context().viewport).length(preview_side) / preview_voxels);
        const voxel::Model tank = scene::assembled_tank(context().sprites.library(), battle::TankKind::player,
                                                        context().settings().paint, clock_.count() / 6);
        const float turns = 0.33F + real(clock_.count()) / real(preview_turn.count());
        preview_ = voxel::bake(
            tank,
            {.turns = turns, .pixels_per_voxel = scale, .outline = 1 + scale / 5, .casts_shadow = true});
        if (std::exchange(scale_, scale) != scale)
            stand_ =
                voxel::bake(context().sprites.library().model("things/stand"), {.pixels_per_voxel = scale});
    }

    void add_showcase(Form& form, Rect box) const {
        form.panel(box);
        const bool upright = form.upright();
        const Rect window{box.x + 12, box.y + (upright ? padding : 40), preview_side, preview_side};
        const int rise = context().sprites.library().model("things/stand").height() * scale_ *
                         voxel::front_pixels / voxel::top_pixels;
        form.picture(window, stand_.picture, stand_.origin - Pixel{0, rise / 2}, form.canvas().scale());
        form.picture(window, preview_.picture, preview_.origin - Pixel{0, scale_ - rise / 2},
                     form.canvas().scale());
        const Rect words = upright ? Rect{window.right() + gap, box.y + 44, 186, caption_height}
                                   : Rect{box.x + 8, box.y + padding, box.width - 16, caption_height};
        form.label(words, text("setup.your_tank"), {.align = Align::centre});
        const Rect best = words.shifted({0, upright ? 50 : 208});
        form.label(best, text("setup.best"), {.align = Align::centre});
        form.label(best.shifted({0, caption_height + 4}),
                   padded_score(context().profile.scores().best_of(context().table(Mode::battle))),
                   {TextSize::large, theme::accent, Align::centre});
    }

    void add_choices(Form& form, Rect box) const {
        form.panel(box);
        const int pitch = form.upright() ? 82 : 96;
        const auto row = [&](int index, std::string_view caption) {
            const Rect line{box.x + padding, box.y + 10 + index * pitch, box.width - 2 * padding,
                            caption_height};
            form.label(line, text(caption));
            return Rect{line.x, line.bottom() + 4, line.width, button_height};
        };
        const Rect difficulty = row(0, "setup.difficulty");
        add_difficulty_choice(form, context(), difficulty, context().difficulty());
        form.label(
            {difficulty.x + 110, difficulty.y - caption_height - 4, difficulty.width - 110, caption_height},
            text("setup.score_factor", {{"factor", battle::rules_for(context().difficulty()).score_factor}}),
            {.colour = theme::accent, .align = Align::right});
        const Rect enemies = row(1, "setup.enemies");
        add_enemy_stepper(form, {enemies.x, enemies.y, 160, enemies.height}, context().enemies());
        add_roster(form, {enemies.x + 172, enemies.y, enemies.width - 172, enemies.height});
        add_paints(form, row(2, "setup.colour"));
    }

    void add_roster(Form& form, Rect row) const {
        const auto roster =
            battle::enemy_roster(battle::rules_for(context().difficulty()), context().enemies());
        form.well(row);
        for (int index = 0; const battle::TankKind kind : battle::behaviours) {
            const Rect cell = ui::column_of(row.inset(4), index++, battle::behaviours.size(), 0);
            const auto count = std::ranges::count(roster, kind);
            add_tank(form, context(), {cell.x, cell.y, cell.height, cell.height}, kind, Direction::up,
                     count > 0 ? white : theme::edge);
            form.label({cell.x + cell.height - 3, cell.y, cell.width - cell.height + 3, cell.height},
                       std::to_string(count),
                       {TextSize::body, count > 0 ? theme::text : theme::dim_text, Align::centre});
        }
    }

    void add_paints(Form& form, Rect row) const {
        const int columns = form.upright() ? 4 : 8;
        for (int index = 0; const battle::Paint paint : every<battle::Paint>()) {
            const bool chosen = paint == context().settings().paint;
            form.button(ui::column_of(row, index % columns, columns, form.upright() ? gap : 6)
                            .shifted({0, index / columns * (row.height + gap)}),
                        {.id = {"paint", index},
                         .habit = chosen ? ui::Habit::is_chosen : ui::Habit::offers_choice,
                         .symbol = chosen ? std::optional{Symbol::tick} : std::nullopt,
                         .face = scene::colour_of(paint)});
            ++index;
        }
    }

    Ticks clock_{};
    int scale_ = 0;
    voxel::Sprite preview_;
    voxel::Sprite stand_;
};

}

ScreenPointer setup_screen(Context& context) {
    return std::make_unique<SetupScreen>(context);
}

}
