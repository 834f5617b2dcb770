#include "mission_text.hpp"

#include <map>

#include <fmt/format.h>

#include "../maps/map_rows.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/core/utf8.hpp"

namespace vt::battle {
namespace {

constexpr std::string_view mission_heading = "voxel-tanks mission";
constexpr int mission_version = 1;
constexpr std::string_view enemy_letters = "ABCDFGHIJKLMNOQRSTUVWXYZ";
constexpr std::string_view thing_letters = "abcdfghijklmnoqrstuvwxyz";

struct Legend {
    std::optional<TankKind> tank;
    ThingKind thing{};
    int arrival_seconds = 0;
    bool holds_position = false;
    std::optional<Direction> patrol_direction;
    int patrol_tiles = 0;
};

class SettingReader {
public:
    SettingReader(std::string_view line, int line_number, std::size_t from)
        : line_(line), line_number_(line_number), words_(words_of(line.substr(from))) {}

    bool is_done() const { return next_ == words_.size(); }
    std::string_view peek() const { return is_done() ? line_.substr(line_.size()) : words_[next_]; }

    bool skip(std::string_view word) {
        if (peek() != word) return false;
        ++next_;
        return true;
    }

    int number(int least, int most) {
        const auto value = whole_number_in<int>(peek());
        if (!value || *value < least || *value > most)
            expect(fmt::format("a whole number from {} to {}", least, most));
        ++next_;
        return *value;
    }

    template <NamedEnum Enum>
    std::optional<Enum> optional_name() {
        const auto value = named<Enum>(peek());
        if (value) ++next_;
        return value;
    }

    template <NamedEnum Enum>
    Enum name() {
        if (const auto value = optional_name<Enum>()) return *value;
        expect("one of " + choices<Enum>());
    }

    [[noreturn]] void expect(std::string_view expected) const {
        constexpr std::size_t longest_quote = 24;
        const std::u32string before = decoded_utf8(line_.substr(0, peek().data() - line_.data()));
        const std::u32string found = decoded_utf8(peek()).substr(0, longest_quote);
        const bool is_text = found.find(replacement_character) == std::u32string::npos;
        refuse({U' ', line_number_, static_cast<int>(before.size()) + 1},
               is_text ? MapErrorKind::setting : MapErrorKind::encoding,
               !is_text    ? "this byte is not text in the UTF-8 encoding"
               : is_done() ? fmt::format("{} should follow", expected)
                           : fmt::format("'{}' should be {}", printable(encoded_utf8(found)), expected));
    }

private:
    std::string_view line_;
    int line_number_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

Legend read_legend(SettingReader& words) {
    Legend legend{.tank = words.optional_name<TankKind>()};
    if (!legend.tank) {
        const auto thing = words.optional_name<ThingKind>();
        if (!thing) words.expect("the name of an enemy, such as bulwark, or of a thing, such as barrel");
        legend.thing = *thing;
    }
    while (!words.is_done()) {
        if (words.skip("after")) {
            legend.arrival_seconds = words.number(0, latest_arrival_seconds);
        } else if (legend.tank && words.skip("holds")) {
            legend.holds_position = true;
        } else if (legend.tank && words.skip("patrols")) {
            legend.patrol_direction = words.name<Direction>();
            legend.patrol_tiles = words.number(1, last_lane);
        } else {
            words.expect(legend.tank ? "after, holds or patrols" : "after");
        }
    }
    return legend;
}

class MissionReader {
public:
    Map read(std::string_view text) {
        std::string drawing;
        for (int number = 0; const std::string_view line : lines_of(text)) {
            ++number;
            if (!has_heading_ && !trimmed(line).empty())
                read_heading(line, number);
            else if (line.find(':') != std::string_view::npos)
                read_setting(line, number);
            else
                drawing += line;
            drawing += '\n';
        }
        return read_drawing(rows_of(drawing));
    }

private:
    void read_heading(std::string_view line, int number) {
        has_heading_ = true;
        SettingReader words(line, number, line.find(mission_heading) + mission_heading.size());
        if (!words.skip(std::to_string(mission_version)))
            words.expect(fmt::format("{}, the version that this program reads", mission_version));
    }

    void read_setting(std::string_view line, int number) {
        const std::string_view key = trimmed(line.substr(0, line.find(':')));
        SettingReader words(line, number, line.find(':') + 1);
        const auto refuse_key = [&](std::string_view expected) {
            SettingReader(line.substr(0, line.find(':')), number, 0).expect(expected);
        };
        MissionTerms& terms = mission_.terms;
        if (key == "objective") {
            terms.objective = words.name<Objective>();
        } else if (key == "landscape") {
            terms.biome = words.name<Biome>();
        } else if (key == "difficulty") {
            mission_.difficulty = words.name<Difficulty>();
        } else if (key == "shells") {
            terms.ration = words.number(0, largest_ration);
        } else if (key == "par") {
            terms.par.limit = words.number(0, largest_par);
            terms.par.unit = words.name<ParUnit>();
        } else if (key.size() != 1 ||
                   std::min(enemy_letters.find(key), thing_letters.find(key)) == std::string_view::npos) {
            refuse_key("objective, landscape, difficulty, shells, par, or one letter other than P and E");
        } else if (!legends_.try_emplace(key.front(), read_legend(words)).second) {
            refuse_key("a letter that has no meaning yet");
        }
        if (!words.is_done()) words.expect("the end of the line");
    }

    void add_piece(const Legend& legend, Tile spot) {
        if (!legend.tank) return mission_.things.push_back({legend.thing, spot, legend.arrival_seconds});
        Posting posting{legend.holds_position};
        if (legend.patrol_direction)
            posting.patrols_to =
                nearest_spot_on_field(moved(spot, *legend.patrol_direction, legend.patrol_tiles));
        if (posting.patrols_to == spot) posting.patrols_to.reset();
        mission_.enemies.push_back({*legend.tank, spot, legend.arrival_seconds, posting});
    }

    Map read_drawing(const std::vector<Row>& drawn) {
        legends_[U'E'] = legends_[U'e'] = {TankKind::aggressive};
        std::vector<Row> terrain = drawn;
        for (Row& row : terrain)
            for (Mark& mark : row)
                if (legends_.contains(mark.symbol)) mark.symbol = U'.';
        check_shape(terrain);
        Map map = map_of(terrain);
        Grid<const Mark*> marks;
        for (int y = 0; y < std::ssize(drawn); ++y) {
            for (int x = 0; x < std::ssize(drawn[y]); ++x) {
                marks[tile_of_mark(drawn, x, y)] = &drawn[y][x];
                if (const auto legend = legends_.find(drawn[y][x].symbol); legend != legends_.end())
                    add_piece(legend->second, tile_of_mark(drawn, x, y));
            }
        }
        map.mission = mission_;
        if (const auto misplaced = find_misplacement(map))
            refuse(*marks[misplaced->spot], misplaced->kind, misplaced->problem);
        return map;
    }

    bool has_heading_ = false;
    Mission mission_;
    std::map<char32_t, Legend> legends_;
};

std::string arrival_words(int seconds) {
    return seconds > 0 ? fmt::format(" after {}", seconds) : "";
}

std::string legend_of(const ThingSpawn& thing) {
    return std::string(name_of(thing.kind)) + arrival_words(thing.arrival_seconds);
}

std::string legend_of(const EnemySpawn& enemy) {
    std::string words = std::string(name_of(enemy.kind)) + arrival_words(enemy.arrival_seconds);
    if (enemy.posting.holds_position) words += " holds";
    if (const auto end = enemy.posting.patrols_to)
        words += fmt::format(" patrols {} {}", name_of(direction_to(enemy.spot, *end)),
                             steps_between(enemy.spot, *end));
    return words;
}

std::string mark_pieces(const auto& pieces, std::string_view letters, Grid<char>& marks) {
    std::map<std::string, char> known;
    std::string lines;
    for (const auto& piece : pieces) {
        const auto [entry, is_new] = known.try_emplace(legend_of(piece), letters.at(known.size()));
        if (is_new) lines += fmt::format("{}: {}\n", entry->second, entry->first);
        marks[piece.spot] = entry->second;
    }
    return lines;
}

}

bool is_mission_text(std::string_view text) {
    return trimmed(text).starts_with(mission_heading);
}

Map parse_mission(std::string_view text) {
    return MissionReader().read(text);
}

std::string mission_text(const Map& map) {
    const Mission& mission = map.mission.value();
    const MissionTerms& terms = mission.terms;
    Grid<char> marks = marks_of(map);
    std::string text =
        fmt::format("{} {}\nobjective: {}\nlandscape: {}\ndifficulty: {}\npar: {} {}\n", mission_heading,
                    mission_version, name_of(terms.objective), name_of(terms.biome),
                    name_of(mission.difficulty), terms.par.limit, name_of(terms.par.unit));
    if (terms.ration) text += fmt::format("shells: {}\n", *terms.ration);
    text += mark_pieces(mission.enemies, enemy_letters, marks);
    text += mark_pieces(mission.things, thing_letters, marks);
    return text + '\n' + rows_text(marks);
}

}
