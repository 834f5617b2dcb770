#pragma once

#include "../parts.hpp"
#include "voxel_tanks/screens/editor/review.hpp"

namespace vt::screens::editor {

struct Verdict {
    Symbol symbol{};
    Colour colour;
    std::string text;
};

std::vector<Verdict> verdicts_on(const Context& context, const Review& review);
void add_verdict(Form& form, Rect box, const Verdict& verdict);

}
