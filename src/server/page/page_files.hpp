#pragma once

#include <string_view>

namespace vt::server {

std::string_view style_sheet_file();
std::string_view icon_file();
std::string_view font_file();

}
