#include "settings_merge.hpp"

#include <algorithm>

#include "voxel_tanks/formats/json.hpp"

namespace vt::profile {
namespace {

formats::Json member_or_null(const formats::Json& object, const std::string& key) {
    return object.contains(key) ? object[key] : formats::Json();
}

formats::Json merged_sets(const formats::Json& base, formats::Json ours, const formats::Json& theirs) {
    const auto lacks = [](const formats::Json& set, const formats::Json& item) {
        return std::find(set.begin(), set.end(), item) == set.end();
    };
    for (const formats::Json& item : theirs)
        if (lacks(base, item) && lacks(ours, item)) ours.push_back(item);
    return ours;
}

formats::Json merged_by_key(const formats::Json& base, formats::Json ours, const formats::Json& theirs) {
    for (const auto& [key, value] : theirs.items())
        if (member_or_null(ours, key) == member_or_null(base, key)) ours[key] = value;
    return ours;
}

}

std::string merged_settings(std::string_view base, std::string_view ours, std::string_view theirs) {
    const formats::Json before = formats::parse_json(base);
    const formats::Json changed = formats::parse_json(ours);
    const formats::Json stored = formats::parse_json(theirs);
    formats::Json merged = merged_by_key(before, changed, stored);
    const auto merge_within = [&](const std::string& key, auto merge) {
        if (stored.contains(key) && changed[key] != before[key])
            merged[key] = merge(before[key], changed[key], stored[key]);
    };
    for (const char* set : {"lessons_learnt", "tanks_met", "things_met"}) merge_within(set, merged_sets);
    merge_within("keys", merged_by_key);
    return formats::pretty(merged);
}

}
