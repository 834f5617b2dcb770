#include "score_table.hpp"

#include "../common/parts.hpp"

namespace vt::screens {
namespace {

using profile::Badge;

constexpr std::array medal_colours{theme::accent, rgb(0xd5dcec), rgb(0xe8a06a)};
constexpr int score_line_height = 22;

struct ScoreColumns {
    Rect rank;
    Rect badge;
    Rect name;
    Rect date;
    Rect stage;
    Rect score;
};

struct BadgeLook {
    Symbol symbol;
    Colour colour;
};

ScoreColumns columns_in(Rect line) {
    const auto from_right = [&](int offset, int width) {
        return Rect{line.right() - offset - width, line.y, width, line.height};
    };
    return {{line.x, line.y, 26, line.height},
            {line.x + 32, line.y + 4, 14, 14},
            {line.x + 52, line.y, 146, line.height},
            from_right(170, 110),
            from_right(104, 56),
            from_right(4, 98)};
}

std::optional<BadgeLook> look_of(Badge badge) {
    switch (badge) {
        case Badge::checking: return {{Symbol::clock, theme::dim_text}};
        case Badge::verified: return {{Symbol::badge, theme::good}};
        case Badge::older: return {{Symbol::badge, theme::dim_text}};
        case Badge::failed: return {{Symbol::warning, theme::danger}};
        case Badge::missing: break;
    }
    return std::nullopt;
}

void add_score_line(Form& form, const Context& context, Rect line, const ScoreTable& scores, int index) {
    const bool filled = index < std::ssize(scores.rows);
    if (index == scores.chosen)
        form.panel(line.inset(0, 1), {.face = theme::well, .edge = theme::good});
    else if (index % 2 == 0)
        form.well(line);
    const ScoreColumns columns = columns_in(line);
    const Colour colour = index < std::ssize(medal_colours) ? medal_colours[index] : theme::text;
    form.label(columns.rank, std::to_string(index + 1),
               {TextSize::body, filled ? colour : theme::dim_text, Align::right});
    if (!filled) return;
    const replay::ScoreRow& row = scores.rows[index];
    if (const auto look = look_of(context.profile.replays().badge_of(row)))
        form.icon(columns.badge, look->symbol, look->colour);
    form.label(columns.name, shown_name(context, row.name), {TextSize::body, colour});
    if (!form.upright()) form.label(columns.date, row.date, {.align = Align::right});
    form.label(columns.stage, std::to_string(row.stage), {TextSize::body, theme::dim_text, Align::right});
    form.label(columns.score, std::to_string(row.score), {TextSize::body, colour, Align::right});
}

void add_score_details(Form& form, const Context& context, Rect line, const replay::ScoreRow& row) {
    const Badge badge = context.profile.replays().badge_of(row);
    const auto look = look_of(badge);
    form.label(ui::column_of(line, 0, 2, 4), context.texts("badge", name_of(badge)),
               {.colour = look ? look->colour : theme::dim_text});
    form.label(ui::column_of(line, 1, 2, 4),
               context.texts("seed.shown", {{"seed", std::to_string(row.seed)}}), {.align = Align::right});
}

}

Rect score_line(Rect panel, int index) {
    return line_in(panel, 4 + (index + 1) * score_line_height, score_line_height);
}

void add_score_table(Form& form, const Context& context, Rect panel, const ScoreTable& scores) {
    constexpr int lines = replay::rows_per_leaderboard;
    form.panel(panel);
    const ScoreColumns header = columns_in(score_line(panel, -1));
    form.label(header.name, context.texts("scores.name"));
    form.label(header.stage, context.texts("scores", stage_name(scores.leaderboard.mode)),
               {.align = Align::right});
    form.label(header.score, context.texts("scores.score"), {.align = Align::right});
    if (scores.rows.empty())
        return form.label(panel.inset(30), context.texts("scores.empty"),
                          {TextSize::body, theme::dim_text, Align::centre});
    for (int index = 0; index < lines; ++index)
        add_score_line(form, context, score_line(panel, index), scores, index);
    if (const replay::ScoreRow* row = scores.chosen_row())
        add_score_details(form, context, score_line(panel, lines).shifted({0, 3}), *row);
}

}
