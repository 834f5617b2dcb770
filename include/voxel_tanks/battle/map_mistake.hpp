#pragma once

#include <cstdint>
#include <string>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/names.hpp"

namespace vt::battle {

enum class Flaw : std::uint8_t { mark, width, height, ragged, footing, overlap, players };

constexpr auto names_of(Flaw) {
    return name_list("mark", "width", "height", "ragged", "footing", "overlap", "players");
}

class MapMistake : public BadInput {
public:
    MapMistake(const std::string& message, Flaw its_flaw, int its_line, int its_column)
        : BadInput(message), flaw(its_flaw), line(its_line), column(its_column) {}

    Flaw flaw;
    int line;
    int column;
};

}
