#pragma once

#include <span>
#include <vector>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/map_error.hpp"
#include "voxel_tanks/battle/map_marks.hpp"

namespace vt::battle {

struct Mark {
    char32_t symbol;
    int line;
    int column;
    int spaces_before = 0;

    bool is_player() const { return symbol == U'P' || symbol == U'p'; }
    bool is_enemy() const { return symbol == U'E' || symbol == U'e'; }
    bool is_terrain() const { return terrain_marked(symbol) || symbol == U'-'; }
    bool is_known() const { return is_player() || is_enemy() || is_terrain(); }
};

using Row = std::vector<Mark>;

[[noreturn]] void refuse(const Mark& mark, MapErrorKind kind, std::string_view problem);
void check_shape(const std::vector<Row>& rows);
Tile tile_of_mark(const std::vector<Row>& rows, int column, int row);
Map map_of(const std::vector<Row>& rows);
Grid<char> marks_of(const Map& map);
std::string rows_text(const Grid<char>& marks);

std::vector<Row> rows_of(std::string_view text);
std::vector<Row> without_captions(std::span<const Row> rows);
std::size_t commonest_width(std::span<const Row> rows);
std::optional<int> first_line_with_uneven_spaces(std::span<const Row> rows);

}
