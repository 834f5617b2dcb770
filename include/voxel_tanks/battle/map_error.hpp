#pragma once

#include <cstdint>
#include <string>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/names.hpp"

namespace vt::battle {

enum class MapErrorKind : std::uint8_t {
    mark,
    width,
    height,
    ragged,
    footing,
    overlap,
    players,
    encoding,
    setting,
    limit,
    code
};

constexpr auto names_of(MapErrorKind) {
    return name_list("mark", "width", "height", "ragged", "footing", "overlap", "players", "encoding",
                     "setting", "limit", "code");
}

class MapError : public BadInput {
public:
    MapError(const std::string& message, MapErrorKind its_kind, int its_line, int its_column)
        : BadInput(message), kind(its_kind), line(its_line), column(its_column) {}

    MapErrorKind kind;
    int line;
    int column;
};

}
