#pragma once

#include "../parts.hpp"
#include "voxel_tanks/screens/editor/easel.hpp"
#include "voxel_tanks/screens/editor/review.hpp"
#include "voxel_tanks/screens/editor/swatches.hpp"

namespace vt::screens::editor {

struct Readout {
    const Context& context;
    const Easel& easel;
    const Review& review;
    const Swatches& swatches;
    const std::string& map_name;
    std::optional<ui::WidgetId> explained;
};

void add_tool_column(Form& form, const Readout& readout);
void add_tool_block(Form& form, const Readout& readout);
void add_status_column(Form& form, const Readout& readout);
void add_status_bar(Form& form, const Readout& readout);

}
