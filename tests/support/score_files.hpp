#pragma once

#include "voxel_tanks/formats/score_format.hpp"

namespace vt::test {

inline replay::HighScores scores_in_four_scripts() {
    replay::HighScores scores;
    for (Score score = 900; const char* name : {"अनु", "Jose", "Zoë😀", "שרה"}) {
        scores.enter({.game = static_cast<replay::GameId>(score),
                      .leaderboard = {.enemies = 5},
                      .name = name,
                      .score = score,
                      .date = "2026-01-02"});
        score -= 100;
    }
    return scores;
}

}
