#include <iterator>
#include <set>

#include "../common/deferred.hpp"
#include "../common/game_labels.hpp"
#include "../common/menu_screen.hpp"
#include "score_table.hpp"
#include "voxel_tanks/ui/scroller.hpp"

namespace vt::screens {
namespace {

constexpr std::array score_tabs{ShowScores{Mode::battle, 1}, ShowScores{Mode::defense, 1},
                                ShowScores{Mode::battle, 2}, ShowScores{Mode::expedition, 1},
                                ShowScores{Mode::siege, 1}};
constexpr int score_table_height = 276;
constexpr int row_tools_width = 100;

class ScoresScreen final : public MenuScreen {
public:
    ScoresScreen(Context& context, const replay::LeaderboardKey& leaderboard,
                 std::optional<replay::GameId> highlighted)
        : MenuScreen(context), leaderboard_(leaderboard), chosen_(highlighted) {}

    std::string_view name() const override { return "scores"; }
    std::optional<ui::Action> first_focus() const override { return Back{}; }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](WatchReplay) { return watch(*scores().chosen_row()); },
            [&](PlaySeed) { return play_seed_of(*scores().chosen_row()); },
            [&](StepRow change) { choose(scores().chosen + change.step); },
            [&](ChooseRow chosen) { choose(chosen.index); },
            [&](NextEdition) { leaderboard_.edition = next_edition(); },
            [&](StepEnemies change) {
                leaderboard_.enemies =
                    std::clamp(leaderboard_.enemies + change.step, 1, battle::most_enemies);
            },
            [&](ShowScores tab) {
                show({.mode = tab.mode,
                      .difficulty = tab.mode == Mode::expedition ? difficulty_of(battle::first_tier)
                                                                 : leaderboard_.difficulty,
                      .players = tab.players});
            },
            [&](ChooseTier chosen) {
                leaderboard_.tier = chosen.tier;
                leaderboard_.difficulty = difficulty_of(chosen.tier);
            },
            [&](StepDay change) {
                leaderboard_.day = *std::next(days_played().find(leaderboard_.day), change.step);
            },
            [&](TogglePlayers) { leaderboard_.players = leaderboard_.players % battle::most_players + 1; },
            [&](ChooseDifficulty chosen) {
                show({.mode = leaderboard_.mode,
                      .difficulty = chosen.difficulty,
                      .players = leaderboard_.players});
            });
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

    ScoreTable scores() const {
        ScoreTable scores{leaderboard_, services().profile.scores().rows_of(leaderboard_)};
        const auto chosen = std::ranges::find(scores.rows, chosen_, &replay::ScoreRow::game);
        if (chosen != scores.rows.end()) scores.chosen = static_cast<int>(chosen - scores.rows.begin());
        return scores;
    }

    void choose(int index) {
        const auto rows = scores().rows;
        if (!rows.empty()) chosen_ = rows[std::clamp(index, 0, static_cast<int>(rows.size()) - 1)].game;
    }

    void show(replay::LeaderboardKey leaderboard) {
        if (replay::ranks_by_enemies(leaderboard.mode))
            leaderboard.enemies = battle::rules_for(leaderboard.difficulty).usual_enemies;
        const auto& rows = services().profile.scores().rows();
        const auto nearest_with_scores = std::ranges::find_if(rows, [&](const replay::ScoreRow& row) {
            return row.leaderboard == replay::LeaderboardKey{leaderboard.mode, leaderboard.difficulty,
                                                             row.leaderboard.enemies, leaderboard.players};
        });
        const bool is_empty = services().profile.scores().rows_of(leaderboard).empty();
        leaderboard_ =
            is_empty && nearest_with_scores != rows.end() ? nearest_with_scores->leaderboard : leaderboard;
    }

    Edition current_edition() const { return replay::current_edition_of(leaderboard_.mode); }

    Edition next_edition() const {
        std::optional<Edition> newest_older;
        for (const replay::ScoreRow& score : services().profile.scores().rows())
            if (score.leaderboard.mode == leaderboard_.mode &&
                score.leaderboard.edition < leaderboard_.edition)
                newest_older = std::max(newest_older, std::optional{score.leaderboard.edition});
        return newest_older.value_or(current_edition());
    }

    Transition watch(const replay::ScoreRow& row) const {
        services().profile.replays().open(
            row.game, deferred_while_on_top<replay::AnyRecording>(
                          context(), *this, [&context = context()](replay::AnyRecording recording) {
                              return open_screen(replay_screen(context, std::move(recording)));
                          }));
        return {};
    }

    Transition play_seed_of(const replay::ScoreRow& row) const {
        return {Transition::Kind::start_over, game_screen(context(), leaderboard_.mode,
                                                          {.seed = row.seed,
                                                           .difficulty = leaderboard_.difficulty,
                                                           .enemies = leaderboard_.enemies,
                                                           .players = leaderboard_.players,
                                                           .tier = leaderboard_.tier,
                                                           .day = leaderboard_.day})};
    }

    Element layout() const override {
        const Element table = score_table(services(), scores(), !upright());
        const Element older = only_if(
            next_edition() != leaderboard_.edition,
            Actions::button(NextEdition{}, {.text = text("scores.older"),
                                            .face = face_when(leaderboard_.edition != current_edition())}));
        if (upright())
            return page(text("scores.heading"),
                        column(Gap::medium, {mode_tabs(), difficulty_tabs(), table.height(score_table_height),
                                             row(Gap::medium, row_tools()), enemy_choice(), spacer()}),
                        row(Gap::large, {back_button(), older}));
        return column(
                   Gap::medium,
                   {mode_tabs(), difficulty_tabs(),
                    row(Gap::medium, {table, column(Gap::medium, row_tools()).width(row_tools_width)}).grow(),
                    row(Gap::medium, {back_button().width(wide_back_width), spacer(), enemy_choice().grow(3),
                                      spacer(), older.width(row_tools_width)})})
            .padded(Gap::large, Gap::small);
    }

    Element mode_tabs() const {
        return row(Gap::medium, each(score_tabs, [this](ShowScores tab) {
                       return Actions::button(
                           tab, tab_look(game_title(services().texts, tab.mode, tab.players),
                                         tab.mode == leaderboard_.mode &&
                                             (tab.players == leaderboard_.players || shows_expeditions())));
                   }));
    }

    bool shows_expeditions() const { return leaderboard_.mode == Mode::expedition; }

    std::set<std::optional<Day>> days_played() const {
        std::set<std::optional<Day>> days{std::nullopt, leaderboard_.day};
        for (const replay::ScoreRow& score : services().profile.scores().rows())
            days.insert(score.leaderboard.day);
        return days;
    }

    Element tier_tabs() const {
        const Elements tiers = times(number_of(battle::last_tier), [this](int index) {
            const battle::Tier tier = tier_after(battle::first_tier, index);
            return Actions::button(ChooseTier{tier}, tab_look(upright() ? std::to_string(number_of(tier))
                                                                        : tier_text(services().texts, tier),
                                                              tier == leaderboard_.tier));
        });
        return row(
            Gap::medium,
            joined(tiers, {Actions::button(TogglePlayers{}, {.text = std::to_string(leaderboard_.players),
                                                             .symbol = Symbol::people})}));
    }

    Element day_choice() const {
        const std::optional<Day> day = leaderboard_.day;
        const Element shown =
            centred(day ? text_of(*day) : text("expedition.any_seed"), TextSize::body, theme::text);
        return Actions::stepper(
            StepDay{-1}, StepDay{1}, panel(shown).padded(Gap::small),
            {day.has_value(), day != *days_played().rbegin(), Symbol::left, Symbol::right});
    }

    Element difficulty_tabs() const {
        if (shows_expeditions()) return tier_tabs();
        return row(Gap::medium, each(every<Difficulty>(), [this](Difficulty offered) {
                       return Actions::button(
                           ChooseDifficulty{offered},
                           difficulty_look(services().texts, offered, leaderboard_.difficulty));
                   }));
    }

    Element enemy_choice() const {
        const int enemies = leaderboard_.enemies;
        if (shows_expeditions()) return day_choice();
        if (!replay::ranks_by_enemies(leaderboard_.mode)) return {};
        return Actions::stepper(
            StepEnemies{-1}, StepEnemies{1},
            panel(centred(services().texts.counted("enemies", enemies), TextSize::body, theme::text))
                .padded(Gap::small),
            {enemies > 1, enemies < battle::most_enemies});
    }

    Elements row_tools() const {
        const ScoreTable shown = scores();
        const replay::ScoreRow* chosen = shown.chosen_row();
        const bool has_replay =
            chosen != nullptr && services().profile.replays().badge_of(*chosen) != profile::Badge::missing;
        return {
            Actions::button(StepRow{-1}, icon_look(Symbol::up, shown.chosen > 0)).grow(2),
            Actions::button(StepRow{1}, icon_look(Symbol::down, shown.chosen + 1 < std::ssize(shown.rows)))
                .grow(2),
            Actions::button(WatchReplay{}, {.text = text("replay.watch"),
                                            .symbol = Symbol::film,
                                            .face = theme::accent,
                                            .enabled = has_replay})
                .grow(3),
            Actions::button(PlaySeed{}, {.text = text("scores.challenge"), .enabled = chosen != nullptr})
                .grow(3)};
    }

    replay::LeaderboardKey leaderboard_;
    std::optional<replay::GameId> chosen_;
};

}

ScreenPointer scores_screen(Context& context, const replay::LeaderboardKey& leaderboard,
                            std::optional<replay::GameId> highlighted) {
    return std::make_unique<ScoresScreen>(context, leaderboard, highlighted);
}

}
