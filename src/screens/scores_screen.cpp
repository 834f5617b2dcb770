#include "menus.hpp"
#include "parts.hpp"

namespace vt::screens {
namespace {

constexpr std::array medal_colours{theme::accent, rgb(0xd5dcec), rgb(0xe8a06a)};
constexpr int table_row_height = 23;

struct TableColumns {
    Rect rank;
    Rect name;
    Rect date;
    Rect level;
    Rect score;
};

TableColumns columns_in(Rect row) {
    const auto from_right = [&](int offset, int width) {
        return Rect{row.right() - offset - width, row.y, width, row.height};
    };
    return {{row.x, row.y, 26, row.height},
            {row.x + 36, row.y, 150, row.height},
            from_right(200, 110),
            from_right(row.width > 400 ? 120 : 100, 56),
            from_right(4, 98)};
}

class ScoresScreen final : public Screen {
public:
    ScoresScreen(Context& context, const storage::Table& table, std::optional<storage::GameId> highlighted)
        : Screen(context), table_(table), highlighted_(highlighted) {}

    std::string_view name() const override { return "scores"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"back"}; }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        if (upright) add_heading(form, 8, text("scores.heading"));
        add_mode_choice(form, upright ? Rect{12, 46, 376, button_height} : Rect{30, 3, 580, button_height});
        const Rect panel = upright ? Rect{12, 156, 376, 272} : Rect{30, 110, 580, 270};
        add_difficulty_choice(form, context(), {panel.x, panel.y - 56, panel.width, button_height},
                              table_.difficulty);
        add_table(form, panel);
        if (storage::ranks_by_enemies(table_.mode))
            add_enemy_choice(
                form, upright ? Rect{12, 442, 376, button_height} : Rect{340, 390, 270, button_height});
        form.button(upright ? form.centred(510, 200, 50) : Rect{30, 390, 180, button_height},
                    {.id = {"back"}, .text = text("back")}, TextSize::large);
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "back") return back();
        if (id.name == "enemies")
            table_.enemies = std::clamp(table_.enemies + id.index, 1, battle::most_enemies);
        if (id.name == "mode") table_.mode = every<Mode>()[id.index];
        if (id.name == "difficulty") table_.difficulty = every<Difficulty>()[id.index];
        if (id.name != "enemies")
            table_.enemies = storage::ranks_by_enemies(table_.mode)
                                 ? battle::rules_for(table_.difficulty).usual_enemies
                                 : 0;
        return {};
    }

private:
    void add_mode_choice(Form& form, Rect row) const {
        for (const Mode mode : every<Mode>()) {
            const bool chosen = mode == table_.mode;
            form.button(ui::column_of(row, static_cast<int>(mode), 2, gap),
                        {.id = {"mode", static_cast<int>(mode)},
                         .habit = chosen ? ui::Habit::is_chosen : ui::Habit::offers_choice,
                         .text = text("title", name_of(mode)),
                         .face = chosen ? theme::good : theme::button},
                        form.upright() ? TextSize::body : TextSize::large);
        }
    }

    void add_enemy_choice(Form& form, Rect stepper) const {
        form.panel(between_steppers(stepper).inset(0, 3).shifted({0, -2}));
        add_stepper(form, stepper, "enemies", table_.enemies, 1, battle::most_enemies);
        form.label(between_steppers(stepper).shifted({0, -2}),
                   context().texts.counted("enemies", table_.enemies),
                   {TextSize::body, theme::text, Align::centre});
    }
    void add_table(Form& form, Rect panel) const {
        form.panel(panel);
        const Rect header{panel.x + 12, panel.y + 8, panel.width - 24, table_row_height};
        const TableColumns columns = columns_in(header);
        form.label(columns.name, text("scores.name"));
        form.label(columns.level, text("scores", stage_name(table_.mode)), {.align = Align::right});
        form.label(columns.score, text("scores.score"), {.align = Align::right});
        const auto rows = context().profile.scores().rows_of(table_);
        if (rows.empty())
            return form.label(panel.inset(30), text("scores.empty"),
                              {TextSize::body, theme::dim_text, Align::centre});
        for (int index = 0; index < static_cast<int>(storage::rows_per_table); ++index)
            add_row(form, header.shifted({0, (index + 1) * table_row_height + 2}), index,
                    index < std::ssize(rows) ? &rows[index] : nullptr);
    }

    void add_row(Form& form, Rect line, int index, const storage::ScoreRow* row) const {
        const bool highlighted = row != nullptr && row->game == highlighted_;
        if (highlighted || index % 2 == 0) form.well(line, highlighted ? theme::button : theme::well);
        const TableColumns columns = columns_in(line);
        const Colour colour = index < std::ssize(medal_colours) ? medal_colours[index] : theme::text;
        form.label(columns.rank, std::to_string(index + 1),
                   {TextSize::body, row != nullptr ? colour : theme::dim_text, Align::right});
        if (row == nullptr) return;
        form.label(columns.name, row->name.empty() ? text("scores.nameless") : row->name,
                   {TextSize::body, highlighted ? theme::good : colour});
        if (!form.upright()) form.label(columns.date, row->date, {.align = Align::right});
        form.label(columns.level, std::to_string(row->stage),
                   {TextSize::body, theme::dim_text, Align::right});
        form.label(columns.score, std::to_string(row->score), {TextSize::body, colour, Align::right});
    }

    storage::Table table_;
    std::optional<storage::GameId> highlighted_;
};

}

ScreenPointer scores_screen(Context& context, const storage::Table& table,
                            std::optional<storage::GameId> highlighted) {
    return std::make_unique<ScoresScreen>(context, table, highlighted);
}

}
