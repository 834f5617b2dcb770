#pragma once

#include <nlohmann/json.hpp>

#include "voxel_tanks/formats/format.hpp"
#include "voxel_tanks/formats/json_node.hpp"

namespace vt::formats {

Json parse_json(std::string_view text);
Recovered<Json> parse_json_as_far_as_it_goes(std::string_view text);
std::optional<Json> member_found_anywhere_in(std::string_view text, std::string_view key);

std::string pretty(const Json& json);
std::string compact(const Json& json);
std::string pretty_at_top_level(const Json& document);

}
