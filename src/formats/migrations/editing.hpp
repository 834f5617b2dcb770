#pragma once

#include "voxel_tanks/formats/json.hpp"

namespace vt::formats::migrations {

inline bool has_rules_of(const Json& game, std::string_view mode) {
    return game.contains("mode") && game["mode"] == mode && game.contains("rules") &&
           game["rules"].is_object();
}

inline void set_members(Json& object, std::string_view members) {
    if (object.is_object()) object.update(parse_json(members));
}

}
