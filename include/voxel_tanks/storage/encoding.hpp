#pragma once

#include <string>

namespace vt::storage {

std::string as_utf8(std::string bytes);

}
