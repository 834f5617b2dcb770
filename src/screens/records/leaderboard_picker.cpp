#include "leaderboard_picker.hpp"

#include <iterator>

#include "../widgets/game_labels.hpp"

namespace vt::screens {
namespace {

using PickerActions = ActionSet<ShowScores, ShowServerScores, NextEdition, ChooseDifficulty, ChooseTier,
                                StepDay, TogglePlayers, StepEnemies, StepMission>;

constexpr std::array score_tabs{ShowScores{Mode::battle, 1}, ShowScores{Mode::defense, 1},
                                ShowScores{Mode::battle, 2}, ShowScores{Mode::expedition, 1},
                                ShowScores{Mode::siege, 1},  ShowScores{Mode::campaign, 1}};
constexpr int server_days_offered = 30;

}

bool LeaderboardPicker::changes_for(ui::Action action) {
    const auto before = std::pair{leaderboard_, shows_server_};
    PickerActions::dispatch(
        action, [&](ShowScores tab) { show_tab(tab); },
        [&](ShowServerScores chosen) { shows_server_ = chosen.shown; },
        [&](NextEdition) { leaderboard_.edition = next_edition(); },
        [&](ChooseDifficulty chosen) {
            show({.mode = leaderboard_.mode,
                  .difficulty = chosen.difficulty,
                  .players = leaderboard_.players});
        },
        [&](ChooseTier chosen) {
            leaderboard_.tier = chosen.tier;
            leaderboard_.difficulty = difficulty_of(chosen.tier);
        },
        [&](StepDay change) { leaderboard_.day = day_beside(change.step); },
        [&](TogglePlayers) { leaderboard_.players = leaderboard_.players % battle::most_players + 1; },
        [&](StepEnemies change) {
            leaderboard_.enemies = std::clamp(leaderboard_.enemies + change.step, 1, battle::most_enemies);
        },
        [&](StepMission change) { show_mission(mission_after(leaderboard_.mission, change.step)); });
    return before != std::pair{leaderboard_, shows_server_};
}

void LeaderboardPicker::show_tab(ShowScores tab) {
    show({.mode = tab.mode,
          .difficulty =
              tab.mode == Mode::expedition ? difficulty_of(battle::first_tier) : leaderboard_.difficulty,
          .players = tab.players});
    if (shows_missions()) show_mission(battle::first_mission);
}

Element LeaderboardPicker::edition_button() const {
    return only_if(
        next_edition() != leaderboard_.edition,
        PickerActions::button(NextEdition{}, {.text = services_.texts("scores.older"),
                                              .face = face_when(leaderboard_.edition != current_edition())}));
}

Element LeaderboardPicker::server_button() const {
    return PickerActions::button(ShowServerScores{!shows_server_},
                                 {.text = services_.texts("server.heading"),
                                  .symbol = shows_server_ ? Symbol::tick : Symbol::people,
                                  .face = face_when(shows_server_)});
}

void LeaderboardPicker::show(replay::LeaderboardKey leaderboard) {
    if (replay::ranks_by_enemies(leaderboard.mode))
        leaderboard.enemies = battle::rules_for(leaderboard.difficulty).usual_enemies;
    const auto& rows = services_.profile.scores().rows();
    const auto nearest_with_scores = std::ranges::find_if(rows, [&](const replay::ScoreRow& row) {
        return row.leaderboard == replay::LeaderboardKey{leaderboard.mode, leaderboard.difficulty,
                                                         row.leaderboard.enemies, leaderboard.players};
    });
    const bool is_empty = services_.profile.scores().rows_of(leaderboard).empty();
    leaderboard_ =
        is_empty && nearest_with_scores != rows.end() ? nearest_with_scores->leaderboard : leaderboard;
}

void LeaderboardPicker::show_mission(battle::MissionNumber mission) {
    leaderboard_.mission = mission;
    leaderboard_.difficulty = battle::setup_for(mission, 0).difficulty;
}

Edition LeaderboardPicker::current_edition() const {
    return replay::current_edition_of(leaderboard_.mode);
}

Edition LeaderboardPicker::next_edition() const {
    std::optional<Edition> newest_older;
    for (const replay::ScoreRow& score : services_.profile.scores().rows())
        if (score.leaderboard.mode == leaderboard_.mode && score.leaderboard.edition < leaderboard_.edition)
            newest_older = std::max(newest_older, std::optional{score.leaderboard.edition});
    return newest_older.value_or(current_edition());
}

Element LeaderboardPicker::mode_tabs(bool upright) const {
    return row(Gap::medium, each(score_tabs, [&](ShowScores tab) {
                   return PickerActions::button(tab, look_of(tab, upright));
               }));
}

ButtonLook LeaderboardPicker::look_of(ShowScores tab, bool upright) const {
    const bool is_shown = tab.mode == leaderboard_.mode &&
                          (tab.players == leaderboard_.players || shows_expeditions() || shows_missions());
    ButtonLook look = tab_look(upright ? "" : game_title(services_.texts, tab.mode, tab.players), is_shown);
    if (upright) look.symbol = tab.players > 1 ? Symbol::people : symbol_of(tab.mode);
    return look;
}

bool LeaderboardPicker::shows_missions() const {
    return leaderboard_.mode == Mode::campaign;
}

bool LeaderboardPicker::shows_expeditions() const {
    return leaderboard_.mode == Mode::expedition;
}

std::set<std::optional<Day>> LeaderboardPicker::days_played() const {
    std::set<std::optional<Day>> days{std::nullopt, leaderboard_.day};
    for (const replay::ScoreRow& score : services_.profile.scores().rows())
        days.insert(score.leaderboard.day);
    if (shows_server_)
        for (int ago = 0; ago < server_days_offered; ++ago) days.insert(day_after(today_in_utc(), -ago));
    return days;
}

std::optional<Day> LeaderboardPicker::day_beside(int step) const {
    const std::set<std::optional<Day>> days = days_played();
    if (!leaderboard_.day) return *days.rbegin();
    const auto beside = std::next(days.find(leaderboard_.day), step);
    return beside == days.end() ? std::nullopt : *beside;
}

Element LeaderboardPicker::tier_tabs(bool upright) const {
    const Elements tiers = times(number_of(battle::last_tier), [&](int index) {
        const battle::Tier tier = tier_after(battle::first_tier, index);
        return PickerActions::button(ChooseTier{tier}, tab_look(upright ? std::to_string(number_of(tier))
                                                                        : tier_text(services_.texts, tier),
                                                                tier == leaderboard_.tier));
    });
    return row(Gap::medium, joined(tiers, {players_button()}));
}

Element LeaderboardPicker::players_button() const {
    return PickerActions::button(TogglePlayers{},
                                 {.text = std::to_string(leaderboard_.players), .symbol = Symbol::people});
}

Element LeaderboardPicker::mission_choice() const {
    const battle::MissionNumber mission = leaderboard_.mission;
    const Element shown = centred(progress_text(services_.texts, leaderboard_, number_of(mission)),
                                  TextSize::body, theme::text);
    return row(Gap::medium,
               {PickerActions::stepper(StepMission{-1}, StepMission{1}, panel(shown).padded(Gap::small),
                                       {mission > battle::first_mission, mission < battle::last_mission,
                                        Symbol::left, Symbol::right})
                    .grow(5),
                players_button()});
}

Element LeaderboardPicker::day_choice() const {
    const std::optional<Day> day = leaderboard_.day;
    const bool has_days = days_played().size() > 1;
    const Element shown =
        centred(day ? text_of(*day) : services_.texts("expedition.any_seed"), TextSize::body, theme::text);
    return PickerActions::stepper(StepDay{-1}, StepDay{1}, panel(shown).padded(Gap::small),
                                  {has_days, has_days, Symbol::left, Symbol::right});
}

Element LeaderboardPicker::difficulty_tabs(bool upright) const {
    if (shows_expeditions()) return tier_tabs(upright);
    if (shows_missions()) return mission_choice();
    return row(Gap::medium, each(every<Difficulty>(), [this](Difficulty offered) {
                   return PickerActions::button(
                       ChooseDifficulty{offered},
                       difficulty_look(services_.texts, offered, leaderboard_.difficulty));
               }));
}

Element LeaderboardPicker::enemy_choice() const {
    const int enemies = leaderboard_.enemies;
    if (shows_expeditions()) return day_choice();
    if (!replay::ranks_by_enemies(leaderboard_.mode)) return {};
    return PickerActions::stepper(
        StepEnemies{-1}, StepEnemies{1},
        panel(centred(services_.texts.counted("enemies", enemies), TextSize::body, theme::text))
            .padded(Gap::small),
        {enemies > 1, enemies < battle::most_enemies});
}

}
