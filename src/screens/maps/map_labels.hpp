#pragma once

#include <string>

namespace vt::screens::map_editor {

std::string shortened(const std::string& name, int most_letters);

}
