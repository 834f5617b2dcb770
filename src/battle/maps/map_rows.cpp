#include "map_rows.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "voxel_tanks/core/text.hpp"

namespace vt::battle {
namespace {

bool is_spacing(char32_t symbol) {
    return std::u32string_view(U" \t\f\u00a0\u2009\u200b\u202f\u3000\ufeff\x1a").find(symbol) !=
           std::u32string_view::npos;
}

Row row_of(std::string_view characters, int line) {
    Row row;
    int spaces = 0;
    for (int column = 0; const char32_t symbol : decoded_utf8(characters)) {
        ++column;
        // Word processors turn three typed dots into one character.
        const bool is_three_dots = symbol == U'…';
        if (is_spacing(symbol))
            ++spaces;
        else
            row.push_back({is_three_dots ? U'.' : symbol, line, column, std::exchange(spaces, 0)});
        if (is_three_dots) row.insert(row.end(), 2, {U'.', line, column});
    }
    return row;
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

}

std::size_t commonest_width(std::span<const Row> rows) {
    std::map<std::size_t, std::size_t> clean_rows_by_width;
    for (const Row& row : rows)
        clean_rows_by_width[row.size()] += std::ranges::all_of(row, &Mark::is_known) ? 1 : 0;
    return std::ranges::max_element(rows, {}, [&](const Row& row) { return clean_rows_by_width[row.size()]; })
        ->size();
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

std::optional<int> first_line_with_uneven_spaces(std::span<const Row> rows) {
    std::optional<int> usual_gap;
    for (const Row& row : rows)
        for (const Mark& mark : std::span(row).subspan(1)) {
            if (mark.spaces_before != usual_gap.value_or(mark.spaces_before)) return mark.line;
            usual_gap = mark.spaces_before;
        }
    return std::nullopt;
}

}
