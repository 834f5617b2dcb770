#pragma once

#include "voxel_tanks/screens/screen.hpp"

namespace vt::screens {

struct Debrief {
    storage::ScoreRow row;
    battle::Outcome outcome = battle::Outcome::undecided;
    int kills = 0;
    Score kill_score = 0;
    Ticks time{};
    Score time_bonus = 0;
    Score best_before = 0;
    bool practice = false;
};

ScreenPointer setup_screen(Context& context);
ScreenPointer settings_screen(Context& context);
ScreenPointer scores_screen(Context& context, const storage::Table& table,
                            std::optional<storage::GameId> highlighted = {});
ScreenPointer name_screen(Context& context, storage::ScoreRow row);
ScreenPointer pause_screen(Context& context, std::function<Debrief()> end_game);
ScreenPointer results_screen(Context& context, Debrief debrief);

}
