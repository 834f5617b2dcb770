#pragma once

#include <string_view>
#include <vector>

namespace vt {

std::vector<std::string_view> clusters_of(std::string_view text);

}
