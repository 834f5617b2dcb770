#include <map>
#include <span>

#include <fmt/format.h>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/map_error.hpp"
#include "voxel_tanks/battle/map_marks.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::battle {
namespace {

struct Mark {
    char32_t symbol;
    int line;
    int column;

    bool is_player() const { return symbol == U'P' || symbol == U'p'; }
    bool is_enemy() const { return symbol == U'E' || symbol == U'e'; }
    bool is_terrain() const { return terrain_marked(symbol) || symbol == U'-'; }
    bool is_known() const { return is_player() || is_enemy() || is_terrain(); }
};

using Row = std::vector<Mark>;

[[noreturn]] void refuse(const Mark& mark, MapErrorKind kind, std::string_view problem) {
    throw MapError(fmt::format("line {}, column {}: {}", mark.line, mark.column, problem), kind, mark.line,
                   mark.column);
}

bool is_spacing(char32_t symbol) {
    return std::u32string_view(U" \t\f\u00a0\u2009\u200b\u202f\u3000\ufeff\x1a").find(symbol) !=
           std::u32string_view::npos;
}

Row row_of(std::string_view characters, int line) {
    Row row;
    for (int column = 0; const char32_t symbol : decoded_utf8(characters)) {
        ++column;
        // Word processors turn three typed dots into one character.
        if (symbol == U'…')
            row.insert(row.end(), 3, {U'.', line, column});
        else if (!is_spacing(symbol))
            row.push_back({symbol, line, column});
    }
    return row;
}

std::size_t commonest_width(std::span<const Row> rows) {
    std::map<std::size_t, std::size_t> clean_rows_by_width;
    for (const Row& row : rows)
        clean_rows_by_width[row.size()] += std::ranges::all_of(row, &Mark::is_known) ? 1 : 0;
    return std::ranges::max_element(rows, {}, [&](const Row& row) { return clean_rows_by_width[row.size()]; })
        ->size();
}

bool is_mostly_words(const Row& row) {
    return std::ssize(row) - std::ranges::count_if(row, &Mark::is_known) >
           std::ranges::count_if(row, &Mark::is_terrain);
}

bool has_a_word(const Row& row) {
    constexpr int shortest_word = 3;
    return !std::ranges::search_n(row, shortest_word, false, {}, &Mark::is_terrain).empty() &&
           !std::ranges::all_of(row, &Mark::is_known);
}

bool is_ruler(const Row& row) {
    return std::ranges::count(row, U'-', &Mark::symbol) == std::ssize(row);
}

std::vector<Row> without_captions(std::span<const Row> rows) {
    while (!rows.empty() && is_mostly_words(rows.front())) rows = rows.subspan(1);
    if (rows.empty()) return {};
    const auto is_caption = [width = commonest_width(rows)](const Row& row) {
        return row.size() != width && (is_mostly_words(row) || has_a_word(row) || is_ruler(row));
    };
    while (is_caption(rows.front())) rows = rows.subspan(1);
    while (is_caption(rows.back())) rows = rows.first(rows.size() - 1);
    return {rows.begin(), rows.end()};
}

std::vector<Row> rows_of(std::string_view text) {
    std::vector<Row> rows;
    for (int line = 0; const std::string_view characters : lines_of(text))
        if (Row row = row_of(characters, ++line); !row.empty()) rows.push_back(std::move(row));
    return rows;
}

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

void check_shape(const std::vector<Row>& rows) {
    if (rows.empty()) throw BadInput("no rows of . % ~ # @ were found, so this is not a map");
    std::ranges::for_each(rows, check_marks);
    if (rows.size() > field_tiles)
        refuse(rows[field_tiles].front(), MapErrorKind::height,
               fmt::format("a map has at most {} rows", field_tiles));
    const std::size_t width = commonest_width(rows);
    for (const Row& row : rows)
        if (row.size() != width)
            refuse(row.back(), MapErrorKind::ragged,
                   fmt::format("this row has {} tiles where the others have {}", row.size(), width));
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
        for (int x = 0; x < width; ++x)
            visit(rows[y][x], Tile{x + (field_tiles - width) / 2, y + (field_tiles - height) / 2});
}

}

Map parse_map(std::string_view text) {
    const std::vector<Row> lines = rows_of(text);
    const std::vector<Row> rows = without_captions(lines);
    if (rows.empty()) std::ranges::for_each(lines, check_encoding);
    check_shape(rows);
    Map map;
    for_each_centred(rows, [&](const Mark& mark, Tile tile) {
        map.terrain[tile] = terrain_marked(mark.symbol).value_or(Terrain::open);
    });
    for_each_centred(rows, [&](const Mark& mark, Tile tile) {
        if (!mark.is_terrain()) add_start(map, mark, tile);
    });
    return map;
}

std::string map_text(const Map& map) {
    Grid<char> marks;
    for (const Tile tile : all_tiles) marks[tile] = mark_of(map.terrain[tile]);
    for (const Tile start : map.player_starts) marks[start] = 'P';
    for (const Tile start : map.enemy_starts) marks[start] = 'E';
    std::string text;
    for (const Tile tile : all_tiles) {
        text += marks[tile];
        if (tile.x == field_tiles - 1) text += '\n';
    }
    return text;
}

}
