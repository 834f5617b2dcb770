#pragma once

#include <string_view>
#include <vector>

namespace vt {

std::vector<std::string_view> clusters_of(std::string_view text);
std::string_view whole_clusters_within(std::string_view text, std::size_t most_codes);

}
