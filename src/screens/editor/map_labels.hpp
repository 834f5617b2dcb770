#pragma once

#include <string>

namespace vt::screens::editor {

std::string shortened(const std::string& name, int most_letters);

}
