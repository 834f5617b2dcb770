#pragma once

#include "voxel_tanks/screens/game_screen.hpp"

namespace vt::screens {

ScreenPointer battle_screen(Context& context);
ScreenPointer defense_screen(Context& context);
ScreenPointer setup_screen(Context& context);
ScreenPointer settings_screen(Context& context);
ScreenPointer scores_screen(Context& context, const storage::Table& table,
                            std::optional<storage::GameId> highlighted = {});
ScreenPointer name_screen(Context& context, storage::ScoreRow row);
ScreenPointer pause_screen(Context& context, Mode mode, std::function<Debrief()> end_game);
ScreenPointer results_screen(Context& context, Debrief debrief);

}
