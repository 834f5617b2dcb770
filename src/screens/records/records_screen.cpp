#include "../common/menu_screen.hpp"
#include "voxel_tanks/replay/highlights.hpp"
#include "voxel_tanks/screens/common/lifetime.hpp"

namespace vt::screens {
namespace {

constexpr int wide_records_shown = 6;
constexpr int upright_records_shown = 4;
constexpr int record_icon_side = 20;
constexpr int record_score_width = 84;

class RecordsScreen final : public MenuScreen {
public:
    explicit RecordsScreen(Context& context) : MenuScreen(context) {
        services().profile.replays().list_newest_first(
            lifetime_.guard([this](const std::vector<replay::GameId>& games) { newest_first_ = games; }));
    }

    std::string_view name() const override { return "records"; }
    std::optional<ui::Action> first_focus() const override {
        return scores().rows().empty() ? ui::Action(Back{}) : OpenBest{0};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](OpenBest chosen) { return open_table_of(best().at(chosen.index)); },
            [&](OpenLatest chosen) { return open_table_of(latest().at(chosen.index)); },
            [&](OpenTables) { return open_screen(scores_screen(context(), first_table())); });
    }

private:
    using Actions = ActionSet<Back, OpenBest, OpenLatest, OpenTables>;
    using Rows = std::vector<replay::ScoreRow>;

    const replay::HighScores& scores() const { return services().profile.scores(); }
    Rows best() const { return replay::best_games(scores()); }
    Rows latest() const { return replay::latest_games(scores(), newest_first_); }

    replay::LeaderboardKey first_table() const {
        const Rows rows = latest();
        return rows.empty() ? next_game().leaderboard(Mode::battle, settings()) : rows.front().leaderboard;
    }

    Transition open_table_of(const replay::ScoreRow& score) const {
        return open_screen(scores_screen(context(), score.leaderboard, score.game));
    }

    Element layout() const override {
        const Element lists =
            scores().rows().empty()
                ? invitation(Symbol::trophy, text("records.none"), text("records.invitation"))
                : side_by_side_or_stacked(Gap::large,
                                          {list<OpenBest>("records.best", Symbol::trophy, best()),
                                           list<OpenLatest>("records.latest", Symbol::clock, latest())});
        return page(
            text("scores.heading"), lists,
            footer({Actions::button(OpenTables{}, {.text = text("records.tables"), .symbol = Symbol::star})
                        .width(wide_back_width)}));
    }

    template <class Open>
    Element list(std::string_view title, Symbol symbol, const Rows& rows) const {
        const Elements lines = times(upright() ? upright_records_shown : wide_records_shown, [&](int index) {
            return (index < std::ssize(rows)
                        ? layers({Actions::button(Open{index}, {}), line_of(rows[index])})
                        : well({}))
                .height(button_side);
        });
        return panel(column(Gap::small, joined({card_title(symbol, text(title)).grow()}, lines))
                         .padded(Gap::medium, Gap::snug))
            .grow();
    }

    Element line_of(const replay::ScoreRow& score) const {
        const ui::Texts& texts = services().texts;
        const Element words = column(
            Gap::none, {label(progress_text(texts, score.leaderboard, score.stage), {.colour = theme::text}),
                        label(setup_summary(texts, score.leaderboard))});
        const Element figures = column(
            Gap::none, {label(with_commas(score.score), {TextSize::body, theme::text, Align::right}).grow(),
                        label(score.date, {.align = Align::right})});
        return above_the_lip(
            row(Gap::snug, {icon(symbol_of(score.leaderboard.mode), theme::selected).square(record_icon_side),
                            words, figures.width(record_score_width)})
                .padded(Gap::medium, Gap::small));
    }

    std::vector<replay::GameId> newest_first_;
    Lifetime lifetime_;
};

}

ScreenPointer records_screen(Context& context) {
    return std::make_unique<RecordsScreen>(context);
}

}
