#pragma once

#include "../widgets/parts.hpp"
#include "voxel_tanks/editor/limits.hpp"
#include "voxel_tanks/editor/map_check.hpp"

namespace vt::screens {

struct StatusLine {
    Symbol symbol{};
    Colour colour;
    std::string text;
};

std::vector<StatusLine> statuses_of(const ui::Texts& texts, const editor::MapCheck& check);
StatusLine status_of_limit(const ui::Texts& texts, editor::Limit limit);
Element status_line(const StatusLine& status);

}
