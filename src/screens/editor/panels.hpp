#pragma once

#include "../widgets/parts.hpp"
#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/editor/map_document.hpp"
#include "voxel_tanks/editor/swatches.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

using EditorActions = ActionSet<Back, Undo, Redo, GenerateMap, ClearMap, TryMap, ChooseBrush, ChooseTool,
                                NextMirror, ToggleBrushWidth, NextZoom, OpenMissionDialog>;

struct EditorHudModel {
    const game::Services& services;
    ui::Device device;
    const editor::MapDocument& document;
    const editor::MapCheck& check;
    const editor::Swatches& swatches;
    const std::string& map_name;
    int zoom_level;
    std::optional<ui::Action> explained;

    const ui::Texts& texts() const { return services.texts; }
    const editor::ToolSettings& tools() const { return document.tools(); }
};

Element tool_column(const EditorHudModel& model);
Element tool_block(const EditorHudModel& model);
Element status_column(const EditorHudModel& model);
Element status_bar(const EditorHudModel& model);

}
