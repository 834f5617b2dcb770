#pragma once

#include "parts.hpp"

namespace vt::screens {

inline constexpr int dialog_width = 368;

Element dialog(std::string title, Colour colour, const Element& body, int width = dialog_width);

}
