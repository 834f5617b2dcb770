#include <algorithm>

#include <fmt/format.h>

#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::content {
namespace {

using formats::JsonNode;
using scene::EffectPreset;
using scene::Emitter;
using scene::EmitterAmounts;
using scene::LocalVector;
using scene::Range;
using PresetsByName = std::map<std::string, EffectPreset, std::less<>>;

constexpr std::size_t most_emitters = 16;
constexpr int deepest_use = 8;
constexpr float longest_offset = 100;
constexpr float highest_speed = 20;
constexpr float largest_scale = 10;
constexpr int longest_time = 600;

template <class Owner>
struct RangeKey {
    std::string_view name;
    Range Owner::*member;
    float least;
    float most;
};

constexpr auto amount_keys = std::to_array<RangeKey<EmitterAmounts>>({
    {"count", &EmitterAmounts::count, 0, 100},
    {"size", &EmitterAmounts::size, 0, 100},
    {"ring", &EmitterAmounts::ring, -longest_offset, longest_offset},
    {"spread", &EmitterAmounts::spread, 0, longest_offset},
});

constexpr auto emitter_keys = std::to_array<RangeKey<Emitter>>({
    {"scatter", &Emitter::scatter, 0, highest_speed},
    {"outward", &Emitter::outward, -1, 1},
    {"brightness", &Emitter::brightness, 0, 2},
    {"whiten", &Emitter::whiten, 0, 1},
    {"opacity", &Emitter::opacity, 0, 1},
    {"life", &Emitter::life, 1, longest_time},
    {"delay", &Emitter::delay, -longest_time, longest_time},
    {"stagger", &Emitter::stagger, 0, ticks_per_second},
});

constexpr auto axis_keys(float most) {
    return std::to_array<RangeKey<LocalVector>>({
        {"right", &LocalVector::right, -most, most},
        {"forward", &LocalVector::forward, -most, most},
        {"up", &LocalVector::up, -most, most},
    });
}

[[noreturn]] void refuse_unknown_key(const JsonNode& field) {
    throw BadInput(fmt::format("{} is not a known key", formats::excerpt(field.path(), 80)));
}

Range range_in(const JsonNode& field, float least, float most) {
    if (!field.is_list()) return {field.number(least, most)};
    const std::vector<JsonNode> ends = field.items(2, 2);
    const float low = ends[0].number(least, most);
    if (ends[1].number(least, most) < low) field.refuse("a range with its lower end first");
    return {low, ends[1].number(least, most)};
}

bool read_range(auto& owner, const auto& keys, std::string_view name, const JsonNode& field) {
    const auto* key = std::ranges::find_if(keys, [name](const auto& known) { return known.name == name; });
    if (key != keys.end()) owner.*key->member = range_in(field, key->least, key->most);
    return key != keys.end();
}

void read_ranges(auto& owner, const auto& keys, const JsonNode& object) {
    for (const auto& [name, field] : object.members())
        if (!read_range(owner, keys, name, field)) refuse_unknown_key(field);
}

void add_offset(LocalVector& offset, const JsonNode& field) {
    LocalVector added;
    read_ranges(added, axis_keys(longest_offset), field);
    offset = {offset.right + added.right, offset.forward + added.forward, offset.up + added.up};
}

std::optional<Colour> emitter_colour_in(const JsonNode& field) {
    const std::optional<Colour> colour = parse_colour(field.text());
    if (!colour && field.text() != "inherit") field.refuse(R"("inherit" or a colour such as "#ff8800")");
    return colour;
}

void read_shades(Emitter& emitter, const JsonNode& field) {
    const std::vector<JsonNode> ends = field.items(1, 2);
    emitter.first_shade = ends.front().name<scene::SmokeShade>();
    emitter.last_shade = ends.back().name<scene::SmokeShade>();
    if (emitter.last_shade < emitter.first_shade)
        field.refuse("in the order " + choices<scene::SmokeShade>());
}

void read_emitter_key(Emitter& emitter, std::string_view name, const JsonNode& field) {
    if (read_range(emitter.amounts, amount_keys, name, field) ||
        read_range(emitter, emitter_keys, name, field))
        return;
    if (name == "kind")
        emitter.kind = field.name<scene::EmitterKind>();
    else if (name == "per_scale")
        read_ranges(emitter.per_scale, amount_keys, field);
    else if (name == "scale")
        emitter.fixed_scale = field.number(0, largest_scale);
    else if (name == "offset")
        add_offset(emitter.offset, field);
    else if (name == "velocity")
        read_ranges(emitter.velocity, axis_keys(highest_speed), field);
    else if (name == "colour")
        emitter.colour = emitter_colour_in(field);
    else if (name == "shades")
        read_shades(emitter, field);
    else if (name == "interval")
        emitter.interval = Ticks{field.small_integer(1, longest_time)};
    else if (name == "easing")
        emitter.easing = field.name<Easing>();
    else if (name != "use")
        refuse_unknown_key(field);
}

EffectPreset starting_emitters(const JsonNode& entry, const PresetsByName& resolved) {
    const std::optional<JsonNode> used = entry.optional("use");
    if (!used) return {Emitter{.kind = entry["kind"].name<scene::EmitterKind>()}};
    return resolved.at(used->text());
}

EffectPreset preset_in(const JsonNode& list, const PresetsByName& resolved) {
    EffectPreset preset;
    for (const JsonNode& entry : list.items()) {
        EffectPreset emitters = starting_emitters(entry, resolved);
        for (const auto& [name, field] : entry.members())
            for (Emitter& emitter : emitters) read_emitter_key(emitter, name, field);
        preset.insert(preset.end(), emitters.begin(), emitters.end());
    }
    if (preset.size() > most_emitters) list.refuse(fmt::format("at most {} emitters in all", most_emitters));
    return preset;
}

struct UnresolvedPreset {
    std::string name;
    JsonNode list;
    std::vector<std::string> uses;
};

std::vector<std::string> uses_in(const JsonNode& list, const JsonNode& root) {
    std::vector<std::string> uses;
    for (const JsonNode& entry : list.items(0, most_emitters)) {
        const std::optional<JsonNode> used = entry.optional("use");
        if (!used) continue;
        if (!root.optional(used->text())) used->refuse("the name of a preset");
        uses.push_back(used->text());
    }
    return uses;
}

PresetsByName presets_in(const JsonNode& root) {
    std::vector<UnresolvedPreset> waiting;
    for (const auto& [name, list] : root.members()) waiting.push_back({name, list, uses_in(list, root)});
    PresetsByName resolved;
    for (int depth = 0; depth <= deepest_use; ++depth) {
        PresetsByName ready;
        const auto is_resolved = [&](const std::string& name) { return resolved.contains(name); };
        for (const auto& [name, list, uses] : waiting)
            if (std::ranges::all_of(uses, is_resolved)) ready.emplace(name, preset_in(list, resolved));
        std::erase_if(waiting, [&](const UnresolvedPreset& preset) { return ready.contains(preset.name); });
        resolved.merge(ready);
    }
    if (!waiting.empty())
        throw BadInput(fmt::format("{} uses presets in a circle, or more than {} deep",
                                   formats::excerpt(waiting.front().name), deepest_use));
    return resolved;
}

}

scene::EffectPresets parse_effect_presets(std::string_view text) {
    const formats::Json document = formats::parse_json(text);
    PresetsByName by_name = presets_in(JsonNode(document));
    scene::EffectPresets presets;
    for (const scene::EffectId id : every<scene::EffectId>()) {
        const auto found = by_name.find(name_of(id));
        if (found == by_name.end()) throw BadInput(fmt::format("the preset \"{}\" is missing", name_of(id)));
        presets[id] = std::move(found->second);
    }
    return presets;
}

scene::EffectPresets read_effect_presets(const io::Path& assets) {
    return io::read_as(assets / "effects" / "presets.json", largest_asset, parse_effect_presets);
}

}
