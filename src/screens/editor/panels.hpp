#pragma once

#include "../common/parts.hpp"
#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/editor/map_document.hpp"
#include "voxel_tanks/screens/editor/swatches.hpp"

namespace vt::screens::map_editor {

struct HudModel {
    const Context& context;
    const editor::MapDocument& document;
    const editor::MapCheck& check;
    const Swatches& swatches;
    const std::string& map_name;
    std::optional<ui::WidgetId> explained;
};

void add_tool_column(Form& form, const HudModel& model);
void add_tool_block(Form& form, const HudModel& model);
void add_status_column(Form& form, const HudModel& model);
void add_status_bar(Form& form, const HudModel& model);

}
