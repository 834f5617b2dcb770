#include "voxel_tanks/ui/texts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::ui {

std::string Texts::operator()(std::string_view key, std::initializer_list<Placeholder> placeholders) const {
    const auto string = strings_.find(key);
    if (string == strings_.end()) throw BadInput(fmt::format("the language file has no text for '{}'", key));
    std::string text;
    std::string_view rest = string->second;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const auto close = rest.find('}', open);
        const std::string_view name = rest.substr(open + 1, close - open - 1);
        const auto* placeholder = std::ranges::find(placeholders, name, &Placeholder::name);
        if (close == std::string_view::npos || placeholder == placeholders.end())
            throw BadInput(
                fmt::format("in the language file, '{}' has an unknown placeholder '{}'", key, name));
        text.append(rest.substr(0, open)).append(placeholder->value);
        rest.remove_prefix(close + 1);
    }
    return text.append(rest);
}

std::string Texts::operator()(std::string_view group, std::string_view member) const {
    return (*this)(fmt::format("{}.{}", group, member));
}

std::string Texts::counted(std::string_view key, int count) const {
    return (*this)(fmt::format("{}.{}", key, count == 1 ? "one" : "many"), {{"count", count}});
}

}
