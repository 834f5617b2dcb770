#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>

#include "voxel_tanks/battle/command.hpp"
#include "voxel_tanks/battle/paint.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/battle/things.hpp"
#include "voxel_tanks/core/graphics/pixels.hpp"
#include "voxel_tanks/formats/format.hpp"
#include "voxel_tanks/ui/input/bindings.hpp"
#include "voxel_tanks/ui/language.hpp"

namespace vt::profile {

inline constexpr int loudest = 10;
inline constexpr int slowest_game_speed = 50;
inline constexpr int full_game_speed = 100;
inline constexpr int shortest_window_side = 480;
inline constexpr int least_long_window_side = 640;
inline constexpr int longest_window_side = 8'192;

enum class Hint : std::uint8_t {
    drive,
    fire,
    wall,
    mud,
    crate,
    build,
    start,
    merge,
    clear,
    buy,
    combine,
    charge,
    turn,
    cancel
};

constexpr auto names_of(Hint) {
    return name_list("drive", "fire", "wall", "mud", "crate", "build", "start", "merge", "clear", "buy",
                     "combine", "charge", "turn", "cancel");
}

struct Settings {
    Difficulty difficulty = Difficulty::normal;
    int enemies = battle::Rules{}.usual_enemies;
    battle::Paint paint = battle::Paint::cyan;
    std::string name;
    int music_volume = 7;
    int effects_volume = 8;
    bool full_screen = false;
    bool full_motion = true;
    bool aim_line = true;
    std::optional<Size> window;
    std::set<Hint> hints_seen;
    std::optional<ui::Language> language;
    bool larger_text = false;
    int game_speed = full_game_speed;
    bool rumble = true;
    ui::Bindings keys;
    battle::Paint second_paint = battle::Paint::white;
    std::array<ui::Source, battle::most_players> seats{ui::Source::left_keys, ui::Source::right_keys};
    bool difficulty_chosen = false;
    bool enemies_chosen = false;
    std::optional<Difficulty> defense_difficulty;
    battle::HullShape hull = battle::HullShape::standard;
    std::set<battle::TankKind> tanks_met;
    std::set<battle::ThingKind> things_met;

    friend bool operator==(const Settings&, const Settings&) = default;
};

formats::Recovered<Settings> parse_settings(std::string_view text);
std::string settings_text(const Settings& settings);

}
