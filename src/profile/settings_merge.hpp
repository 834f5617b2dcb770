#pragma once

#include <string>
#include <string_view>

namespace vt::profile {

std::string merged_settings(std::string_view base, std::string_view ours, std::string_view theirs);

}
