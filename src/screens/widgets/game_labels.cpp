#include "game_labels.hpp"

#include <fmt/format.h>

namespace vt::screens {

std::string clock_text(Ticks time) {
    return fmt::format("{}:{:02}", time / 1min, time % 1min / 1s);
}

std::string seed_text(const ui::Texts& texts, Seed seed) {
    return texts("seed.shown", {{"seed", std::to_string(seed)}});
}

std::string tier_text(const ui::Texts& texts, battle::Tier tier) {
    return texts("expedition.tier", {{"tier", number_of(tier)}});
}

std::string setup_summary(const ui::Texts& texts, const replay::LeaderboardKey& leaderboard) {
    if (leaderboard.mode == Mode::expedition)
        return leaderboard.day ? tier_text(texts, leaderboard.tier) + " · " + text_of(*leaderboard.day)
                               : tier_text(texts, leaderboard.tier);
    return texts(fmt::format("{}.setup", name_of(leaderboard.mode)),
                 {{"difficulty", texts("difficulty", name_of(leaderboard.difficulty))},
                  {"enemies", texts.counted("enemies", leaderboard.enemies)}});
}

std::string game_title(const ui::Texts& texts, Mode mode, int players) {
    return texts("title", players > 1 && mode != Mode::expedition ? "two_players" : name_of(mode));
}

std::string progress_text(const ui::Texts& texts, const replay::LeaderboardKey& leaderboard, int stage) {
    if (leaderboard.mode == Mode::campaign)
        return leaderboard.mission == battle::own_mission
                   ? mission_name(texts, leaderboard.mission)
                   : texts("saves.mission",
                           {{"stage", stage}, {"name", mission_name(texts, leaderboard.mission)}});
    return texts(fmt::format("saves.{}", stage_name(leaderboard.mode)),
                 {{"game", game_title(texts, leaderboard.mode, leaderboard.players)}, {"stage", stage}});
}

std::string mission_number_text(const ui::Texts& texts, battle::MissionNumber mission) {
    return mission == battle::own_mission ? texts("hud.practice")
                                          : texts("hud.mission_number", {{"mission", number_of(mission)}});
}

std::string mission_name(const ui::Texts& texts, battle::MissionNumber mission) {
    return texts("mission", std::to_string(number_of(mission)));
}

std::string par_text(const ui::Texts& texts, battle::Par par) {
    if (par.unit == battle::ParUnit::shells) return texts.counted("star.shells", par.limit);
    return texts("star.time", {{"time", clock_text(par.limit * 1s)}});
}

std::string shown_name(const ui::Texts& texts, const std::string& name) {
    return name.empty() ? texts("scores.nameless") : name;
}

}
