#include "voxel_tanks/battle/map_text.hpp"

#include <span>

#include <fmt/format.h>

#include "../missions/mission_text.hpp"
#include "map_rows.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/battle/map_error.hpp"
#include "voxel_tanks/battle/map_marks.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::battle {
namespace {

constexpr std::size_t classic_side = 13;
constexpr std::string_view spaces_advice = "spaces are skipped, so write . for open ground";

void check_encoding(const Row& row) {
    const auto bad = std::ranges::find(row, replacement_character, &Mark::symbol);
    if (bad != row.end()) refuse(*bad, MapErrorKind::encoding, "this byte is not text in the UTF-8 encoding");
}

void check_marks(const Row& row) {
    check_encoding(row);
    for (const Mark& mark : row)
        if (!mark.is_known())
            refuse(mark, MapErrorKind::mark,
                   fmt::format("'{}' is not a map character; use . % ~ # @ P or E",
                               printable(encoded_utf8({&mark.symbol, 1}))));
    if (row.size() > field_tiles)
        refuse(row[field_tiles], MapErrorKind::width, fmt::format("a row has at most {} tiles", field_tiles));
}

void add_start(Map& map, const Mark& mark, Tile spot) {
    if (!hull_fits(map.terrain, spot))
        refuse(mark, MapErrorKind::footing,
               "a tank needs 2x2 tiles of ground, with its mark at the top left");
    for (const auto* starts : {&map.player_starts, &map.enemy_starts})
        for (const Tile other : *starts)
            if (hulls_overlap(spot, other))
                refuse(mark, MapErrorKind::overlap, "this start overlaps another; a tank covers 2x2 tiles");
    if (mark.is_player() && map.player_starts.size() == most_players)
        refuse(mark, MapErrorKind::players, fmt::format("a map has at most {} player starts", most_players));
    (mark.is_player() ? map.player_starts : map.enemy_starts).push_back(spot);
}

template <class Visit>
void for_each_centred(const std::vector<Row>& rows, Visit visit) {
    const int width = static_cast<int>(rows.front().size());
    const int height = static_cast<int>(rows.size());
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) visit(rows[y][x], tile_of_mark(rows, x, y));
}

bool is_one_mark_to_a_tank(const std::vector<Row>& rows) {
    return rows.size() == classic_side && rows.front().size() == classic_side &&
           std::ranges::all_of(rows,
                               [](const Row& row) { return std::ranges::all_of(row, &Mark::is_terrain); });
}

std::vector<Row> doubled(const std::vector<Row>& rows) {
    std::vector<Row> twice;
    for (const Row& row : rows) {
        Row wide;
        for (const Mark& mark : row) wide.insert(wide.end(), 2, mark);
        twice.insert(twice.end(), 2, wide);
    }
    return twice;
}

std::vector<Row> checked_rows_of(std::string_view text) {
    const std::vector<Row> lines = rows_of(text);
    std::vector<Row> rows = without_captions(lines);
    try {
        if (rows.empty()) std::ranges::for_each(lines, check_encoding);
        check_shape(rows);
    } catch (const BadInput&) {
        refuse_foreign_format(text);
        throw;
    }
    return rows;
}

}

void refuse(const Mark& mark, MapErrorKind kind, std::string_view problem) {
    throw MapError(fmt::format("line {}, column {}: {}", mark.line, mark.column, problem), kind, mark.line,
                   mark.column);
}

void check_shape(const std::vector<Row>& rows) {
    if (rows.empty()) throw BadInput("no rows of . % ~ # @ were found, so this is not a map");
    std::ranges::for_each(rows, check_marks);
    if (rows.size() > field_tiles)
        refuse(rows[field_tiles].front(), MapErrorKind::height,
               fmt::format("a map has at most {} rows", field_tiles));
    const std::size_t width = commonest_width(rows);
    for (const Row& row : rows)
        if (row.size() != width)
            refuse(
                row.back(), MapErrorKind::ragged,
                fmt::format("this row has {} tiles where the others have {}{}", row.size(), width,
                            first_line_with_uneven_spaces(rows) ? fmt::format("; {}", spaces_advice) : ""));
}

Tile tile_of_mark(const std::vector<Row>& rows, int column, int row) {
    return {column + (field_tiles - static_cast<int>(rows.front().size())) / 2,
            row + (field_tiles - static_cast<int>(rows.size())) / 2};
}

Map map_of(const std::vector<Row>& rows) {
    Map map;
    for_each_centred(rows, [&](const Mark& mark, Tile tile) {
        map.terrain[tile] = terrain_marked(mark.symbol).value_or(Terrain::open);
    });
    for_each_centred(rows, [&](const Mark& mark, Tile tile) {
        if (!mark.is_terrain()) add_start(map, mark, tile);
    });
    return map;
}

ParsedMap parse_map_with_notes(std::string_view text) {
    if (is_map_code(text)) return {parse_map_code(text)};
    if (is_mission_text(text)) return {parse_mission(text)};
    const std::vector<Row> rows = checked_rows_of(text);
    const bool doubles = is_one_mark_to_a_tank(rows);
    return {map_of(doubles ? doubled(rows) : rows), doubles, first_line_with_uneven_spaces(rows)};
}

Map parse_map(std::string_view text) {
    return parse_map_with_notes(text).map;
}

std::vector<std::string> notes_on(const ParsedMap& parsed) {
    std::vector<std::string> notes;
    if (parsed.was_doubled)
        notes.emplace_back(
            "a 13x13 map without starts has one mark to a tank's width, so it was doubled to 26x26");
    if (parsed.line_with_uneven_spaces)
        notes.push_back(fmt::format("line {} has spaces between some of its marks; {}",
                                    *parsed.line_with_uneven_spaces, spaces_advice));
    return notes;
}

Grid<char> marks_of(const Map& map) {
    Grid<char> marks;
    for (const Tile tile : all_tiles) marks[tile] = mark_of(map.terrain[tile]);
    for (const Tile start : map.player_starts) marks[start] = 'P';
    for (const Tile start : map.enemy_starts) marks[start] = 'E';
    return marks;
}

std::string rows_text(const Grid<char>& marks) {
    std::string text;
    for (const Tile tile : all_tiles) {
        text += marks[tile];
        if (tile.x == field_tiles - 1) text += '\n';
    }
    return text;
}

std::string map_text(const Map& map) {
    return map.mission ? mission_text(map) : rows_text(marks_of(map));
}

}
