#pragma once

#include <string>

namespace vt::platform {

std::string text_in_clipboard();
std::string line_in_clipboard();
void copy_to_clipboard(const std::string& text);

}
