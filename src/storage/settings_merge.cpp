#include "settings_merge.hpp"

#include <algorithm>

#include "json.hpp"

namespace vt::storage {
namespace {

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

Json merged_by_key(const Json& base, Json ours, const Json& theirs) {
    for (const auto& [key, value] : theirs.items())
        if (member_or_null(ours, key) == member_or_null(base, key)) ours[key] = value;
    return ours;
}

}

std::string merged_settings(std::string_view base, std::string_view ours, std::string_view theirs) {
    const Json before = parse_json(base);
    const Json changed = parse_json(ours);
    const Json stored = parse_json(theirs);
    Json merged = merged_by_key(before, changed, stored);
    const auto merge_within = [&](const std::string& key, auto merge) {
        if (stored.contains(key) && changed[key] != before[key])
            merged[key] = merge(before[key], changed[key], stored[key]);
    };
    merge_within("lessons_learnt", merged_sets);
    merge_within("keys", merged_by_key);
    return pretty(merged);
}

}
