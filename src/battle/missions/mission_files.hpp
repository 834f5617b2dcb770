#pragma once

#include <span>
#include <string_view>

namespace vt::battle {

std::span<const std::string_view> mission_files();

}
