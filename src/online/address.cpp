#include "voxel_tanks/online/address.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/json_node.hpp"
#include "voxel_tanks/online/failure.hpp"

namespace vt::online {
namespace {

constexpr std::string_view scheme_end = "://";

std::string with_scheme(std::string_view typed) {
    std::string url(trimmed(typed));
    if (url.find(scheme_end) == std::string::npos) url.insert(0, "https://");
    for (std::size_t place = 0; url[place] != ':'; ++place)
        url[place] = static_cast<char>(std::tolower(static_cast<unsigned char>(url[place])));
    return url;
}

bool is_plain_letter(unsigned char letter) {
    return (letter < 128 && std::isalnum(letter) != 0) ||
           std::string_view(".-_~:/[]").find(static_cast<char>(letter)) != std::string_view::npos;
}

}

bool is_address(std::string_view typed) {
    const std::string url = with_scheme(typed);
    const std::string rest = url.substr(url.find(scheme_end) + scheme_end.size());
    return (url.starts_with("http://") || url.starts_with("https://")) && rest.size() <= longest_address &&
           !rest.empty() && rest.front() != '/' && rest.front() != ':' &&
           std::ranges::all_of(rest, is_plain_letter);
}

Address::Address(std::string_view typed) : url_(with_scheme(typed)) {
    if (!is_address(typed))
        throw Failure(
            Problem::bad_address,
            fmt::format("'{}' is not an address like https://example.org or http://192.168.1.5:8036",
                        formats::excerpt(typed)));
    url_.erase(url_.find_last_not_of('/') + 1);
}

}
