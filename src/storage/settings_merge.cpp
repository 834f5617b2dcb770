#include "settings_merge.hpp"

#include <algorithm>

#include "json.hpp"

namespace vt::storage {
namespace {

constexpr std::string_view key_of_a_set = "lessons_learnt";

Json member_or_null(const Json& object, const std::string& key) {
    return object.contains(key) ? object[key] : Json();
}

Json merged_sets(const Json& base, Json ours, const Json& theirs) {
    const auto lacks = [](const Json& set, const Json& item) {
        return std::find(set.begin(), set.end(), item) == set.end();
    };
    for (const Json& item : theirs)
        if (lacks(base, item) && lacks(ours, item)) ours.push_back(item);
    return ours;
}

}

std::string merged_settings(std::string_view base, std::string_view ours, std::string_view theirs) {
    const Json before = parse_json(base);
    const Json stored = parse_json(theirs);
    Json merged = parse_json(ours);
    for (const auto& [key, value] : stored.items()) {
        if (member_or_null(merged, key) == member_or_null(before, key))
            merged[key] = value;
        else if (key == key_of_a_set)
            merged[key] = merged_sets(member_or_null(before, key), member_or_null(merged, key), value);
    }
    return pretty(merged);
}

}
