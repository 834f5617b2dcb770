#pragma once

#include <string>

namespace vt::screens {

std::string shortened(const std::string& name, int most_letters);

}
