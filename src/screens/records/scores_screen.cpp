#include "../common/deferred.hpp"
#include "../common/menu_screen.hpp"
#include "../widgets/game_labels.hpp"
#include "leaderboard_picker.hpp"
#include "server_table.hpp"
#include "voxel_tanks/screens/server/failure_text.hpp"
#include "voxel_tanks/ui/scroller.hpp"

namespace vt::screens {
namespace {

constexpr int score_table_height = 276;
constexpr int row_tools_width = 100;

class ScoresScreen final : public MenuScreen {
public:
    ScoresScreen(Context& context, const replay::LeaderboardKey& leaderboard,
                 std::optional<replay::GameId> highlighted)
        : MenuScreen(context), picker_(context.services, leaderboard), chosen_(highlighted) {}

    std::string_view name() const override { return "scores"; }
    std::optional<ui::Action> first_focus() const override { return Back{}; }

    Transition activate(ui::Action action) override {
        if (picker_.changes_for(action) && picker_.shows_server()) server_.show(leaderboard());
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](WatchReplay) {
                return picker_.shows_server() ? watch_from_server() : watch(*scores().chosen_row());
            },
            [&](PlaySeed) { return play_seed_of(*scores().chosen_row()); },
            [&](StepRow change) { choose(scores().chosen + change.step); },
            [&](ChooseRow chosen) { choose(chosen.index); });
    }

    std::string text_to_copy() const override {
        const ScoreTable shown = scores();
        return shown.rows.empty() ? "" : std::to_string(shown.chosen_row()->seed);
    }

    std::optional<Transition> intercept(const ui::Input& event) override {
        if (const int rows = ui::rows_to_scroll(event, replay::rows_per_leaderboard); rows != 0)
            return activate(StepRow{rows});
        const auto* pointer = std::get_if<ui::Pointer>(&event);
        const auto touched = pointer != nullptr && pointer->phase == ui::PointerPhase::down
                                 ? hotspot_at(widgets(), pointer->at)
                                 : std::nullopt;
        return touched ? std::optional{activate(*touched)} : std::nullopt;
    }

private:
    using Actions = ScoresActions;

    const replay::LeaderboardKey& leaderboard() const { return picker_.leaderboard(); }

    ScoreTable scores() const {
        if (picker_.shows_server()) return server_.table();
        ScoreTable scores{leaderboard(), services().profile.scores().rows_of(leaderboard())};
        const auto chosen = std::ranges::find(scores.rows, chosen_, &replay::ScoreRow::game);
        if (chosen != scores.rows.end()) scores.chosen = static_cast<int>(chosen - scores.rows.begin());
        return scores;
    }

    void choose(int index) {
        if (picker_.shows_server()) return server_.choose(index);
        const auto rows = scores().rows;
        if (!rows.empty()) chosen_ = rows[std::clamp(index, 0, static_cast<int>(rows.size()) - 1)].game;
    }

    std::function<void(std::optional<replay::AnyRecording>)> replay_opener() const {
        return deferred_while_on_top<replay::AnyRecording>(
            context(), *this, [&context = context()](replay::AnyRecording recording) {
                return open_screen(replay_screen(context, std::move(recording)));
            });
    }

    Transition watch(const replay::ScoreRow& row) const {
        services().profile.replays().open(row.game, replay_opener());
        return {};
    }

    Transition watch_from_server() const {
        context().online.fetch_replay(
            server_.chosen_row()->id,
            [open = replay_opener(), &context = context(),
             name = server_.chosen_row()->score.name](online::Outcome<replay::AnyRecording> outcome) {
                if (const auto* failure = std::get_if<online::Failure>(&outcome)) {
                    context.outputs.announcement = message_about(context.services.texts, *failure);
                } else {
                    metadata_of(std::get<replay::AnyRecording>(outcome)).name = name;
                    open(std::get<replay::AnyRecording>(std::move(outcome)));
                }
            });
        return {};
    }

    Transition play_seed_of(const replay::ScoreRow& row) const {
        return {Transition::Kind::start_over, game_screen(context(), leaderboard().mode,
                                                          {.seed = row.seed,
                                                           .difficulty = leaderboard().difficulty,
                                                           .enemies = leaderboard().enemies,
                                                           .players = leaderboard().players,
                                                           .tier = leaderboard().tier,
                                                           .day = leaderboard().day})};
    }

    Element layout() const override {
        const Element table = score_table(services(), scores(), !upright());
        const Element modes = picker_.mode_tabs(upright());
        const Element difficulties = picker_.difficulty_tabs(upright());
        const Element older = picker_.edition_button();
        const Element source = only_if(context().online.account().has_value(), picker_.server_button());
        if (upright())
            return page(
                game_title(services().texts, leaderboard().mode,
                           picker_.shows_missions() ? 1 : leaderboard().players),
                column(Gap::medium, {modes, difficulties, table.height(score_table_height),
                                     row(Gap::medium, row_tools()), picker_.enemy_choice(), spacer()}),
                row(Gap::large, {back_button(), older, source}));
        return column(
                   Gap::medium,
                   {modes, difficulties,
                    row(Gap::medium, {table, column(Gap::medium, row_tools()).width(row_tools_width)}).grow(),
                    row(Gap::medium,
                        {back_button().width(wide_back_width), spacer(), picker_.enemy_choice().grow(6),
                         spacer(), older.width(row_tools_width), source.width(row_tools_width)})})
            .padded(Gap::large, Gap::small);
    }

    Elements row_tools() const {
        const ScoreTable shown = scores();
        const replay::ScoreRow* chosen = shown.chosen_row();
        const bool has_replay =
            chosen != nullptr && (picker_.shows_server() ? server_.chosen_row()->has_replay
                                                         : services().profile.replays().badge_of(*chosen) !=
                                                               profile::Badge::missing);
        return {
            Actions::button(StepRow{-1}, icon_look(Symbol::up, shown.rows_above + shown.chosen > 0)).grow(2),
            Actions::button(
                StepRow{1},
                icon_look(Symbol::down, shown.has_rows_below || shown.chosen + 1 < std::ssize(shown.rows)))
                .grow(2),
            Actions::button(WatchReplay{}, {.text = text("replay.watch"),
                                            .symbol = Symbol::film,
                                            .face = theme::accent,
                                            .enabled = has_replay})
                .grow(3),
            Actions::button(PlaySeed{}, {.text = text("scores.challenge"),
                                         .enabled = chosen != nullptr && !picker_.shows_missions()})
                .grow(3)};
    }

    LeaderboardPicker picker_;
    std::optional<replay::GameId> chosen_;
    ServerTable server_{context()};
};

}

ScreenPointer scores_screen(Context& context, const replay::LeaderboardKey& leaderboard,
                            std::optional<replay::GameId> highlighted) {
    return std::make_unique<ScoresScreen>(context, leaderboard, highlighted);
}

}
