#pragma once

#include <string>

namespace vt::platform {

std::string label_on_key(const std::string& name);

}
