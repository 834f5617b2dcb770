#include "voxel_tanks/formats/json.hpp"

namespace vt::formats {
namespace {

std::string one_item_to_a_line(const Json& list) {
    std::string text = "[";
    for (const Json& item : list) text.append(text.size() > 1 ? ",\n    " : "\n    ").append(compact(item));
    return text += "\n  ]";
}

}

std::string pretty(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string pretty_at_top_level(const Json& document) {
    std::string text = "{";
    for (const auto& [key, value] : document.items())
        text.append(text.size() > 1 ? ",\n  " : "\n  ")
            .append(compact(key))
            .append(": ")
            .append(value.is_array() && !value.empty() ? one_item_to_a_line(value) : compact(value));
    return text += "\n}\n";
}

std::string compact(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}
