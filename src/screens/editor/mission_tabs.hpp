#pragma once

#include "../widgets/parts.hpp"
#include "voxel_tanks/editor/goal_draft.hpp"
#include "voxel_tanks/editor/piece.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

using MissionActions =
    ActionSet<Back, ShowMissionTab, ChoosePiece, StepArrival, ToggleHolding, ChoosePlainMap, ChooseObjective,
              NextLandscape, NextDifficulty, NextParUnit, StepPar, StepRation>;

struct MissionDialogModel {
    const game::Services& services;
    const editor::Piece& piece;
    const editor::GoalDraft& goal;
    bool upright = false;

    const ui::Texts& texts() const { return services.texts; }
};

Element pieces_tab(const MissionDialogModel& model);
Element note_on_piece(const MissionDialogModel& model);
Element goal_tab(const MissionDialogModel& model);
Element note_on_goal(const MissionDialogModel& model);

inline Element stepper_value(std::string text, bool enabled) {
    return well(centred(std::move(text), TextSize::body, enabled ? theme::text : theme::dim_text)
                    .padded(Gap::small, Gap::none));
}

}
