#include <iterator>
#include <set>

#include "../common/deferred.hpp"
#include "../common/menu_screen.hpp"
#include "../widgets/game_labels.hpp"
#include "server_table.hpp"
#include "voxel_tanks/screens/server/failure_text.hpp"
#include "voxel_tanks/ui/scroller.hpp"

namespace vt::screens {
namespace {

constexpr std::array score_tabs{ShowScores{Mode::battle, 1}, ShowScores{Mode::defense, 1},
                                ShowScores{Mode::battle, 2}, ShowScores{Mode::expedition, 1},
                                ShowScores{Mode::siege, 1},  ShowScores{Mode::campaign, 1}};
constexpr int server_days_offered = 30;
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
        const auto shown_before = std::pair{leaderboard_, shows_server_};
        Transition transition = respond_to(action);
        if (shows_server_ && shown_before != std::pair{leaderboard_, shows_server_})
            server_.show(leaderboard_);
        return transition;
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

    Transition respond_to(ui::Action action) {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](WatchReplay) { return shows_server_ ? watch_from_server() : watch(*scores().chosen_row()); },
            [&](ShowServerScores chosen) { shows_server_ = chosen.shown; },
            [&](StepMission change) { show_mission(mission_after(leaderboard_.mission, change.step)); },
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
                if (shows_missions()) show_mission(battle::first_mission);
            },
            [&](ChooseTier chosen) {
                leaderboard_.tier = chosen.tier;
                leaderboard_.difficulty = difficulty_of(chosen.tier);
            },
            [&](StepDay change) { leaderboard_.day = day_beside(change.step); },
            [&](TogglePlayers) { leaderboard_.players = leaderboard_.players % battle::most_players + 1; },
            [&](ChooseDifficulty chosen) {
                show({.mode = leaderboard_.mode,
                      .difficulty = chosen.difficulty,
                      .players = leaderboard_.players});
            });
    }

    ScoreTable scores() const {
        if (shows_server_) return server_.table();
        ScoreTable scores{leaderboard_, services().profile.scores().rows_of(leaderboard_)};
        const auto chosen = std::ranges::find(scores.rows, chosen_, &replay::ScoreRow::game);
        if (chosen != scores.rows.end()) scores.chosen = static_cast<int>(chosen - scores.rows.begin());
        return scores;
    }

    void choose(int index) {
        if (shows_server_) return server_.choose(index);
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

    void show_mission(battle::MissionNumber mission) {
        leaderboard_.mission = mission;
        leaderboard_.difficulty = battle::setup_for(mission, 0).difficulty;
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
            return page(
                game_title(services().texts, leaderboard_.mode, shows_missions() ? 1 : leaderboard_.players),
                column(Gap::medium, {mode_tabs(), difficulty_tabs(), table.height(score_table_height),
                                     row(Gap::medium, row_tools()), enemy_choice(), spacer()}),
                row(Gap::large, {back_button(), older, source_button()}));
        return column(
                   Gap::medium,
                   {mode_tabs(), difficulty_tabs(),
                    row(Gap::medium, {table, column(Gap::medium, row_tools()).width(row_tools_width)}).grow(),
                    row(Gap::medium,
                        {back_button().width(wide_back_width), spacer(), enemy_choice().grow(6), spacer(),
                         older.width(row_tools_width), source_button().width(row_tools_width)})})
            .padded(Gap::large, Gap::small);
    }

    Element source_button() const {
        return only_if(context().online.account().has_value(),
                       Actions::button(ShowServerScores{!shows_server_},
                                       {.text = text("server.heading"),
                                        .symbol = shows_server_ ? Symbol::tick : Symbol::people,
                                        .face = face_when(shows_server_)}));
    }

    Element mode_tabs() const {
        return row(Gap::medium,
                   each(score_tabs, [this](ShowScores tab) { return Actions::button(tab, look_of(tab)); }));
    }

    ButtonLook look_of(ShowScores tab) const {
        const bool is_shown = tab.mode == leaderboard_.mode && (tab.players == leaderboard_.players ||
                                                                shows_expeditions() || shows_missions());
        ButtonLook look =
            tab_look(upright() ? "" : game_title(services().texts, tab.mode, tab.players), is_shown);
        if (upright()) look.symbol = tab.players > 1 ? Symbol::people : symbol_of(tab.mode);
        return look;
    }

    bool shows_missions() const { return leaderboard_.mode == Mode::campaign; }
    bool shows_expeditions() const { return leaderboard_.mode == Mode::expedition; }

    std::set<std::optional<Day>> days_played() const {
        std::set<std::optional<Day>> days{std::nullopt, leaderboard_.day};
        for (const replay::ScoreRow& score : services().profile.scores().rows())
            days.insert(score.leaderboard.day);
        if (shows_server_)
            for (int ago = 0; ago < server_days_offered; ++ago) days.insert(day_after(today_in_utc(), -ago));
        return days;
    }

    std::optional<Day> day_beside(int step) const {
        const std::set<std::optional<Day>> days = days_played();
        if (!leaderboard_.day) return *days.rbegin();
        const auto beside = std::next(days.find(leaderboard_.day), step);
        return beside == days.end() ? std::nullopt : *beside;
    }

    Element tier_tabs() const {
        const Elements tiers = times(number_of(battle::last_tier), [this](int index) {
            const battle::Tier tier = tier_after(battle::first_tier, index);
            return Actions::button(ChooseTier{tier}, tab_look(upright() ? std::to_string(number_of(tier))
                                                                        : tier_text(services().texts, tier),
                                                              tier == leaderboard_.tier));
        });
        return row(Gap::medium, joined(tiers, {players_button()}));
    }

    Element players_button() const {
        return Actions::button(TogglePlayers{},
                               {.text = std::to_string(leaderboard_.players), .symbol = Symbol::people});
    }

    Element mission_choice() const {
        const battle::MissionNumber mission = leaderboard_.mission;
        const Element shown = centred(progress_text(services().texts, leaderboard_, number_of(mission)),
                                      TextSize::body, theme::text);
        return row(Gap::medium,
                   {Actions::stepper(StepMission{-1}, StepMission{1}, panel(shown).padded(Gap::small),
                                     {mission > battle::first_mission, mission < battle::last_mission,
                                      Symbol::left, Symbol::right})
                        .grow(5),
                    players_button()});
    }

    Element day_choice() const {
        const std::optional<Day> day = leaderboard_.day;
        const bool has_days = days_played().size() > 1;
        const Element shown =
            centred(day ? text_of(*day) : text("expedition.any_seed"), TextSize::body, theme::text);
        return Actions::stepper(StepDay{-1}, StepDay{1}, panel(shown).padded(Gap::small),
                                {has_days, has_days, Symbol::left, Symbol::right});
    }

    Element difficulty_tabs() const {
        if (shows_expeditions()) return tier_tabs();
        if (shows_missions()) return mission_choice();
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
            chosen != nullptr &&
            (shows_server_ ? server_.chosen_row()->has_replay
                           : services().profile.replays().badge_of(*chosen) != profile::Badge::missing);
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
                                         .enabled = chosen != nullptr && !shows_missions()})
                .grow(3)};
    }

    replay::LeaderboardKey leaderboard_;
    std::optional<replay::GameId> chosen_;
    ServerTable server_{context()};
    bool shows_server_ = false;
};

}

ScreenPointer scores_screen(Context& context, const replay::LeaderboardKey& leaderboard,
                            std::optional<replay::GameId> highlighted) {
    return std::make_unique<ScoresScreen>(context, leaderboard, highlighted);
}

}
