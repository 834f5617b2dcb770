#pragma once

#include <string>

namespace vt::io {

std::string as_utf8(std::string bytes);

}
