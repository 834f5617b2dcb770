#pragma once

#include <nlohmann/json_fwd.hpp>

namespace vt::formats {

using Json = nlohmann::ordered_json;

}
