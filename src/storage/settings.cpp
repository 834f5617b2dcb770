#include "voxel_tanks/storage/settings.hpp"

#include <fmt/format.h>

#include "json.hpp"
#include "rescue.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/storage/scores.hpp"

namespace vt::storage {
namespace {

constexpr Format settings_format{"voxel-tanks-settings", 1};

constexpr std::size_t longest_key_name = 32;

std::string key_name_in(const Field& field, ui::Action action) {
    std::string key = printable(field.text());
    if (key.size() > longest_key_name || !ui::Bindings::may_bind(action, key))
        throw BadInput(fmt::format("keys.{} names a key that cannot be used for it", name_of(action)));
    return key;
}

auto seats_in(const Field& field) {
    const std::array seats{field["first"].name<ui::Source>(), field["second"].name<ui::Source>()};
    if (seats.front() == seats.back()) throw BadInput("seats gives both players the same device");
    return seats;
}

Size window_size_in(const Field& field) {
    return {field["width"].small_integer(shortest_window_side, longest_window_side),
            field["height"].small_integer(shortest_window_side, longest_window_side)};
}

}

Rescued<Settings> parse_settings(std::string_view text) {
    const Json document = parse_document(text, settings_format);
    Rescued<Settings> rescued;
    Settings& settings = rescued.value;
    const auto read = [&](std::string_view key, auto take) {
        if (const auto field = Field(document).optional(key))
            noting_damage(rescued.damage, [&] { take(*field); });
    };
    read("difficulty", [&](const Field& field) { settings.difficulty = field.name<Difficulty>(); });
    read("enemies",
         [&](const Field& field) { settings.enemies = field.small_integer(1, battle::most_enemies); });
    read("colour", [&](const Field& field) { settings.paint = field.name<battle::Paint>(); });
    read("name", [&](const Field& field) { settings.name = tidy_name(field.text()); });
    read("music_volume",
         [&](const Field& field) { settings.music_volume = field.small_integer(0, loudest); });
    read("effects_volume",
         [&](const Field& field) { settings.effects_volume = field.small_integer(0, loudest); });
    read("full_screen", [&](const Field& field) { settings.full_screen = field.boolean(); });
    read("shake_and_flashes", [&](const Field& field) { settings.full_motion = field.boolean(); });
    read("aim_line", [&](const Field& field) { settings.aim_line = field.boolean(); });
    read("window", [&](const Field& field) { settings.window = window_size_in(field); });
    read("lessons_learnt", [&](const Field& field) {
        for (const Field& lesson : field.items()) settings.lessons_learnt.insert(lesson.name<Lesson>());
    });
    read("language", [&](const Field& field) { settings.language = field.name<ui::Language>(); });
    read("larger_text", [&](const Field& field) { settings.larger_text = field.boolean(); });
    read("game_speed", [&](const Field& field) {
        settings.game_speed = field.small_integer(slowest_game_speed, full_game_speed);
    });
    read("rumble", [&](const Field& field) { settings.rumble = field.boolean(); });
    read("second_colour", [&](const Field& field) { settings.second_paint = field.name<battle::Paint>(); });
    read("seats", [&](const Field& field) { settings.seats = seats_in(field); });
    for (const ui::Action action : every<ui::Action>())
        read("keys", [&](const Field& keys) {
            if (const auto key = keys.optional(name_of(action)))
                settings.keys.bind(action, key_name_in(*key, action));
        });
    return rescued;
}

std::string settings_text(const Settings& settings) {
    Json document = new_document(settings_format);
    document.update(Json{
        {"difficulty", name_of(settings.difficulty)},
        {"enemies", settings.enemies},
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
        {"lessons_learnt", Json::array()}});
    if (settings.language) document["language"] = name_of(*settings.language);
    for (const ui::Action action : every<ui::Action>())
        document["keys"][name_of(action)] = settings.keys.key_of(action);
    for (const Lesson lesson : settings.lessons_learnt) document["lessons_learnt"].push_back(name_of(lesson));
    if (settings.window)
        document["window"] = {{"width", settings.window->width}, {"height", settings.window->height}};
    return pretty(document);
}

}
