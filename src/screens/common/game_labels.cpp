#include "game_labels.hpp"

#include <fmt/format.h>

namespace vt::screens {

std::string score_text(Score score) {
    constexpr std::size_t group = 3;
    std::string digits = std::to_string(score);
    for (std::size_t end = digits.size(); end > group; end -= group) digits.insert(end - group, ",");
    return digits;
}

std::string clock_text(Ticks time) {
    return fmt::format("{}:{:02}", time / 1min, time % 1min / 1s);
}

std::string seed_text(const ui::Texts& texts, Seed seed) {
    return texts("seed.shown", {{"seed", std::to_string(seed)}});
}

std::string setup_summary(const ui::Texts& texts, const replay::LeaderboardKey& leaderboard) {
    return texts(fmt::format("{}.setup", name_of(leaderboard.mode)),
                 {{"difficulty", texts("difficulty", name_of(leaderboard.difficulty))},
                  {"enemies", texts.counted("enemies", leaderboard.enemies)}});
}

std::string game_title(const ui::Texts& texts, Mode mode, int players) {
    return texts("title", players > 1 ? "two_players" : name_of(mode));
}

std::string progress_text(const ui::Texts& texts, const replay::LeaderboardKey& leaderboard, int stage) {
    return texts(fmt::format("saves.{}", stage_name(leaderboard.mode)),
                 {{"game", game_title(texts, leaderboard.mode, leaderboard.players)}, {"stage", stage}});
}

std::string shown_name(const ui::Texts& texts, const std::string& name) {
    return name.empty() ? texts("scores.nameless") : name;
}

}
