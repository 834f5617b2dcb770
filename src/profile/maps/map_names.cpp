#include "map_names.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "voxel_tanks/core/graphemes.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/profile/maps/map_store.hpp"

namespace vt::profile {
namespace {

constexpr std::string_view nameless_map = "map";
constexpr std::string_view forbidden_in_file_names = R"(<>:"/\|?*)";
constexpr std::string_view decimal_digits = "0123456789";
constexpr std::size_t longest_serial = 6;

std::string_view without_outer_dots(std::string_view name) {
    name.remove_prefix(std::min(name.size(), name.find_first_not_of(". ")));
    return name.substr(0, name.find_last_not_of(". ") + 1);
}

bool names_a_windows_device(std::string_view word) {
    constexpr auto devices =
        std::to_array<std::string_view>({"con", "prn", "aux", "nul", "conin$", "conout$"});
    const std::string name = in_lower_case(trimmed(word));
    const bool is_port =
        (name.starts_with("com") || name.starts_with("lpt")) && decoded_utf8(name).size() == 4 &&
        std::u32string_view(U"0123456789¹²³").find(decoded_utf8(name).back()) != std::string::npos;
    return is_port || std::ranges::count(devices, name) > 0;
}

std::pair<std::string_view, int> stem_and_serial(std::string_view name) {
    const std::size_t space = name.find_last_not_of(decimal_digits);
    const std::string_view serial = name.substr(space + 1);
    if (space == std::string_view::npos || name[space] != ' ' || serial.empty() ||
        serial.size() > longest_serial)
        return {name, 1};
    return {name.substr(0, space), std::stoi(std::string(serial))};
}

}

std::string safe_map_name(std::string_view wanted) {
    std::string name = printable(wanted);
    std::ranges::replace_if(
        name, [](char letter) { return forbidden_in_file_names.find(letter) != std::string_view::npos; },
        '-');
    name =
        std::string(without_outer_dots(whole_graphemes_within(without_outer_dots(name), longest_map_name)));
    const std::size_t first_dot = std::min(name.size(), name.find('.'));
    if (names_a_windows_device(name.substr(0, first_dot))) name.insert(first_dot, "_");
    return name.empty() ? std::string(nameless_map) : name;
}

std::string first_vacant_name(const std::string& name,
                              const std::function<bool(const std::string&)>& is_taken) {
    auto [stem, serial] = stem_and_serial(name);
    std::string candidate = name;
    while (is_taken(candidate)) candidate = fmt::format("{} {}", stem, ++serial);
    return candidate;
}

std::string vacant_map_name(std::string_view wanted, const std::vector<std::string>& listed,
                            const std::function<bool(const std::string&)>& is_taken_otherwise) {
    std::set<std::string> taken;
    for (const std::string& name : listed) taken.insert(in_lower_case(name));
    return first_vacant_name(safe_map_name(wanted), [&](const std::string& name) {
        return taken.contains(in_lower_case(name)) || (is_taken_otherwise && is_taken_otherwise(name));
    });
}

std::string in_lower_case(std::string_view name) {
    std::string lowered(name);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lowered;
}

bool is_listed_before(std::string_view one, std::string_view other) {
    const auto place = [](std::string_view name) {
        const auto [stem, serial] = stem_and_serial(name);
        return std::tuple{in_lower_case(stem), serial, name};
    };
    return place(one) < place(other);
}

}
