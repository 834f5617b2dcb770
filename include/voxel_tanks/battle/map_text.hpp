#pragma once

#include "voxel_tanks/battle/map.hpp"

namespace vt::battle {

struct ParsedMap {
    Map map;
    bool was_doubled = false;
    std::optional<int> line_with_uneven_spaces;
};

ParsedMap parse_map_with_notes(std::string_view text);
Map parse_map(std::string_view text);
std::string map_text(const Map& map);
std::vector<std::string> notes_on(const ParsedMap& parsed);
void refuse_foreign_format(std::string_view beginning);

}
