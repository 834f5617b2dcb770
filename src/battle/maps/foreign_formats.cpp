#include <algorithm>

#include <fmt/format.h>

#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::battle {
namespace {

bool is_a_row_of_numbers(std::string_view line) {
    return line.find_first_not_of("0123456789-,; \t[]{}") == std::string_view::npos &&
           std::ranges::count_if(line, [](char letter) { return letter >= '0' && letter <= '9'; }) > 1;
}

std::optional<std::string_view> foreign_format_of(std::string_view text) {
    const auto mentions = [text](std::string_view word) { return text.find(word) != std::string_view::npos; };
    const std::string_view after_bracket = trimmed(text.substr(std::min<std::size_t>(1, text.size())));
    const bool is_json = (text.starts_with('{') && after_bracket.starts_with('"')) ||
                         (text.starts_with('[') && after_bracket.find_first_of("[{\"") == 0);
    if (text.starts_with('<') && mentions("<map")) return "a Tiled map (TMX)";
    if (is_json && (mentions("LDtk") || mentions("\"layerInstances\""))) return "an LDtk map";
    if (is_json &&
        (mentions("\"tiledversion\"") || mentions("\"tilelayer\"") || mentions("\"compressionlevel\"")))
        return "a Tiled map (JSON)";
    if (is_json) return "JSON";
    if (text.starts_with("<?xml")) return "XML";
    if (std::ranges::count_if(lines_of(text), is_a_row_of_numbers) > 1) return "a grid of numbers";
    return std::nullopt;
}

}

void refuse_foreign_format(std::string_view beginning) {
    if (const auto format = foreign_format_of(trimmed(beginning)))
        throw BadInput(fmt::format(
            "this is {}, but a map is plain text: rows of . % ~ # @, with P and E for starts", *format));
}

}
