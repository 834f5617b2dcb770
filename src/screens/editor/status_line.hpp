#pragma once

#include "../common/parts.hpp"
#include "voxel_tanks/editor/map_check.hpp"

namespace vt::screens::map_editor {

struct StatusLine {
    Symbol symbol{};
    Colour colour;
    std::string text;
};

std::vector<StatusLine> statuses_of(const Context& context, const editor::MapCheck& check);
void add_status(Form& form, Rect box, const StatusLine& status);

}
