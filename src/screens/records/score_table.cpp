#include "score_table.hpp"

#include "../expedition/build_panels.hpp"
#include "../widgets/game_labels.hpp"
#include "../widgets/parts.hpp"

namespace vt::screens {
namespace {

using profile::Badge;

constexpr std::array medal_colours{theme::accent, rgb(0xc5cedf), rgb(0xe8a06a)};
constexpr int score_line_height = 22;
constexpr int rank_width = 28;
constexpr int badge_side = 14;
constexpr int date_width = 110;
constexpr int stage_width = 56;
constexpr int score_width = 98;

struct ScoreCells {
    Element rank = spacer();
    Element badge = spacer();
    Element name = spacer();
    Element date;
    Element stage = spacer();
    Element score = spacer();
};

struct BadgeLook {
    Symbol symbol;
    Colour colour;
};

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

Badge badge_of(const game::Services& services, const ScoreTable& scores, const replay::ScoreRow& score) {
    return scores.is_from_server ? Badge::verified : services.profile.replays().badge_of(score);
}

std::string stage_text(const replay::ScoreRow& score) {
    if (score.leaderboard.mode == Mode::campaign) return "★ " + std::to_string(stars_of(score));
    return (score.run.victory ? "★ " : "") + std::to_string(score.stage);
}

Element in_columns(const ScoreCells& cells) {
    return row(Gap::small,
               {cells.rank.width(rank_width), cells.badge.square(badge_side), cells.name,
                cells.date.width(date_width), cells.stage.width(stage_width), cells.score.width(score_width)})
        .padded(Gap::small, Gap::none);
}

Element date_or_build(const game::Services& services, const replay::ScoreRow& score) {
    constexpr int slot_side = 16;
    if (score.leaderboard.mode != Mode::expedition)
        return label(score.date, {.colour = theme::text, .align = Align::right});
    battle::Build build;
    for (const battle::Upgrade upgrade : score.run.upgrades) build.push_back({upgrade});
    return build_slots(services.sprites, build, slot_side);
}

ScoreCells cells_of(const game::Services& services, const ScoreTable& scores, int index, bool shows_dates) {
    const bool filled = index < std::ssize(scores.rows);
    const Colour colour = theme::text;
    const int place = scores.rows_above + index;
    const Element number =
        centred(std::to_string(place + 1), TextSize::body, filled ? colour : theme::dim_text);
    const Element rank = filled && place < std::ssize(medal_colours)
                             ? well(number, medal_colours[place]).padded(Gap::tiny)
                             : number;
    if (!filled) return {rank};
    const replay::ScoreRow& score = scores.rows[index];
    const auto badge = look_of(badge_of(services, scores, score));
    return {rank,
            badge ? icon(badge->symbol, badge->colour) : spacer(),
            label(shown_name(services.texts, score.name), {TextSize::body, colour}),
            only_if(shows_dates, date_or_build(services, score)),
            label(stage_text(score), {TextSize::body, colour, Align::right}),
            label(with_commas(score.score), {TextSize::body, colour, Align::right})};
}

Element striped(const Element& line, int index, int chosen) {
    if (index == chosen) return well(line, theme::selected);
    return index % 2 == 0 ? well(line) : line;
}

Element details_of(const game::Services& services, const ScoreTable& scores, const replay::ScoreRow& score) {
    const Badge badge = badge_of(services, scores, score);
    const auto look = look_of(badge);
    return row(Gap::none, {label(services.texts("badge", scores.is_from_server ? "server" : name_of(badge)),
                                 {.colour = look ? look->colour : theme::dim_text})
                               .grow(4),
                           label(seed_text(services.texts, score.seed), {.align = Align::right}).grow(5)});
}

}

Element score_table(const game::Services& services, const ScoreTable& scores, bool shows_dates) {
    const ui::Texts& texts = services.texts;
    const Element header = in_columns({.name = label(texts("scores.name")),
                                       .stage = label(texts("scores", stage_name(scores.leaderboard.mode)),
                                                      {.align = Align::right}),
                                       .score = label(texts("scores.score"), {.align = Align::right})})
                               .height(score_line_height);
    const Elements lines = times(replay::rows_per_leaderboard, [&](int index) {
        return ScoresActions::hotspot(
                   ChooseRow{index},
                   striped(in_columns(cells_of(services, scores, index, shows_dates)), index, scores.chosen))
            .height(score_line_height);
    });
    const replay::ScoreRow* chosen = scores.chosen_row();
    const Elements body = chosen == nullptr
                              ? Elements{centred(scores.instead_of_rows.empty() ? texts("scores.empty")
                                                                                : scores.instead_of_rows,
                                                 TextSize::body)
                                             .padded(Gap::huge)
                                             .grow()}
                              : joined(lines, {details_of(services, scores, *chosen).grow()});
    return panel(column(Gap::none, joined({header}, body)).padded(Gap::medium, Gap::small));
}

}
