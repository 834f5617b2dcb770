#include "voxel_tanks/profile/settings.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/formats/recovery.hpp"
#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::profile {
namespace {

constexpr formats::Format settings_format{"voxel-tanks-settings"};

constexpr std::size_t longest_key_name = 32;

std::string key_name_in(const formats::JsonNode& field, ui::Control control) {
    std::string key = printable(field.text());
    if (key.size() > longest_key_name || !ui::Bindings::may_bind(control, key))
        throw BadInput(fmt::format("keys.{} names a key that cannot be used for it", name_of(control)));
    return key;
}

auto seats_in(const formats::JsonNode& field) {
    const std::array seats{field["first"].name<ui::Source>(), field["second"].name<ui::Source>()};
    if (seats.front() == seats.back()) throw BadInput("seats gives both players the same device");
    return seats;
}

template <NamedEnum Enum>
void read_names(const formats::JsonNode& field, std::set<Enum>& values) {
    for (const formats::JsonNode& item : field.items()) values.insert(item.name<Enum>());
}

template <NamedEnum Enum>
formats::Json names_in(const std::set<Enum>& values) {
    formats::Json names = formats::Json::array();
    for (const Enum value : values) names.push_back(name_of(value));
    return names;
}

Size window_size_in(const formats::JsonNode& field) {
    return {field["width"].small_integer(shortest_window_side, longest_window_side),
            field["height"].small_integer(shortest_window_side, longest_window_side)};
}

void copy_members_found_in(std::string_view text, const formats::Json& wanted, formats::Json& found) {
    for (const auto& member : wanted.items())
        if (auto value = formats::member_found_anywhere_in(text, member.key()))
            found[member.key()] = std::move(*value);
}

formats::Json settings_found_anywhere_in(std::string_view text) {
    const formats::Json every_setting = formats::parse_json(
        settings_text({.window = Size{}, .language = ui::Language{}, .defense_difficulty = Difficulty{}}));
    formats::Json found = formats::Json::object();
    copy_members_found_in(text, every_setting, found);
    if (const std::size_t keys = text.find("\"keys\""); keys != std::string_view::npos) {
        found["keys"] = formats::Json::object();
        copy_members_found_in(text.substr(keys), every_setting["keys"], found["keys"]);
    }
    return found;
}

formats::Recovered<formats::Json> settings_document(std::string_view text) {
    formats::Recovered<formats::Json> parsed = formats::parse_json_as_far_as_it_goes(text);
    if (parsed.encoding_error) {
        if (parsed.damage) parsed.value = settings_found_anywhere_in(text);
        if (!parsed.value.is_object()) throw BadEncoding(*parsed.encoding_error);
        migrate_from(version_of_damaged(text, settings_format), parsed.value, settings_format);
    } else {
        if (parsed.damage) throw BadInput(*parsed.damage);
        migrate(parsed.value, settings_format);
    }
    return parsed;
}

}

formats::Recovered<Settings> parse_settings(std::string_view text) {
    const formats::Recovered<formats::Json> document = settings_document(text);
    formats::Recovered<Settings> recovered{.encoding_error = document.encoding_error};
    Settings& settings = recovered.value;
    const auto read = [&](std::string_view key, auto take) {
        if (const auto field = formats::JsonNode(document.value).optional(key))
            formats::noting_damage(recovered.damage, [&] { take(*field); });
    };
    read("difficulty",
         [&](const formats::JsonNode& field) { settings.difficulty = field.name<Difficulty>(); });
    read("defense_difficulty",
         [&](const formats::JsonNode& field) { settings.defense_difficulty = field.name<Difficulty>(); });
    read("enemies", [&](const formats::JsonNode& field) {
        settings.enemies = field.small_integer(1, battle::most_enemies);
    });
    read("difficulty_chosen",
         [&](const formats::JsonNode& field) { settings.difficulty_chosen = field.boolean(); });
    read("enemies_chosen",
         [&](const formats::JsonNode& field) { settings.enemies_chosen = field.boolean(); });
    read("colour", [&](const formats::JsonNode& field) { settings.paint = field.name<battle::Paint>(); });
    read("name",
         [&](const formats::JsonNode& field) { settings.name = replay::sanitized_name(field.text()); });
    read("music_volume",
         [&](const formats::JsonNode& field) { settings.music_volume = field.small_integer(0, loudest); });
    read("effects_volume",
         [&](const formats::JsonNode& field) { settings.effects_volume = field.small_integer(0, loudest); });
    read("full_screen", [&](const formats::JsonNode& field) { settings.full_screen = field.boolean(); });
    read("shake_and_flashes",
         [&](const formats::JsonNode& field) { settings.full_motion = field.boolean(); });
    read("aim_line", [&](const formats::JsonNode& field) { settings.aim_line = field.boolean(); });
    read("window", [&](const formats::JsonNode& field) { settings.window = window_size_in(field); });
    read("lessons_learnt", [&](const formats::JsonNode& field) { read_names(field, settings.hints_seen); });
    read("hull", [&](const formats::JsonNode& field) { settings.hull = field.name<battle::HullShape>(); });
    read("tanks_met", [&](const formats::JsonNode& field) { read_names(field, settings.tanks_met); });
    read("things_met", [&](const formats::JsonNode& field) { read_names(field, settings.things_met); });
    read("language", [&](const formats::JsonNode& field) { settings.language = field.name<ui::Language>(); });
    read("larger_text", [&](const formats::JsonNode& field) { settings.larger_text = field.boolean(); });
    read("game_speed", [&](const formats::JsonNode& field) {
        settings.game_speed = field.small_integer(slowest_game_speed, full_game_speed);
    });
    read("rumble", [&](const formats::JsonNode& field) { settings.rumble = field.boolean(); });
    read("second_colour",
         [&](const formats::JsonNode& field) { settings.second_paint = field.name<battle::Paint>(); });
    read("seats", [&](const formats::JsonNode& field) { settings.seats = seats_in(field); });
    for (const ui::Control control : every<ui::Control>())
        read("keys", [&](const formats::JsonNode& keys) {
            if (const auto key = keys.optional(name_of(control)))
                settings.keys.bind(control, key_name_in(*key, control));
        });
    if (recovered.encoding_error) recovered.damage.reset();
    return recovered;
}

std::string settings_text(const Settings& settings) {
    formats::Json document = formats::new_document(settings_format);
    document.update(formats::Json{
        {"difficulty", name_of(settings.difficulty)},
        {"enemies", settings.enemies},
        {"difficulty_chosen", settings.difficulty_chosen},
        {"enemies_chosen", settings.enemies_chosen},
        {"colour", name_of(settings.paint)},
        {"name", settings.name},
        {"music_volume", settings.music_volume},
        {"effects_volume", settings.effects_volume},
        {"full_screen", settings.full_screen},
        {"shake_and_flashes", settings.full_motion},
        {"aim_line", settings.aim_line},
        {"larger_text", settings.larger_text},
        {"game_speed", settings.game_speed},
        {"rumble", settings.rumble},
        {"second_colour", name_of(settings.second_paint)},
        {"seats", {{"first", name_of(settings.seats.front())}, {"second", name_of(settings.seats.back())}}},
        {"lessons_learnt", names_in(settings.hints_seen)},
        {"hull", name_of(settings.hull)},
        {"tanks_met", names_in(settings.tanks_met)},
        {"things_met", names_in(settings.things_met)}});
    if (settings.defense_difficulty) document["defense_difficulty"] = name_of(*settings.defense_difficulty);
    if (settings.language) document["language"] = name_of(*settings.language);
    for (const ui::Control control : every<ui::Control>())
        document["keys"][std::string(name_of(control))] = settings.keys.key_of(control);
    if (settings.window)
        document["window"] = {{"width", settings.window->width}, {"height", settings.window->height}};
    return formats::pretty(document);
}

}
