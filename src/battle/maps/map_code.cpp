#include "voxel_tanks/battle/map_code.hpp"

#include <fmt/format.h>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::battle {
namespace {

constexpr std::string_view code_prefix = "VT1-";
constexpr std::string_view code_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int radix = code_digits.size();
constexpr int longest_plain_run = 6;
constexpr int first_repeat_digit = longest_plain_run * count_of<Terrain>;
constexpr int longest_repeat = radix - first_repeat_digit;
constexpr int digits_between_checks = 32;

Terrain terrain_above(const TerrainGrid& terrain, int index) {
    return index < field_tiles ? Terrain::open : terrain[all_tiles[index - field_tiles]];
}

class CodeChecksum {
public:
    void add(int digit) {
        sum_ = hash_combine(sum_, digit);
        ++digits_;
    }
    bool is_due() const { return digits_ % digits_between_checks == 0; }
    int digit(int place = 0) const { return static_cast<int>(hash_combine(sum_, place) % radix); }

private:
    Seed sum_ = 0;
    int digits_ = 0;
};

constexpr int closing_check_digits = 3;

class CodeWriter {
public:
    void number(int value, int most) {
        if (most >= radix) digit(value / radix);
        digit(value % radix);
    }

    void terrain(const TerrainGrid& grid) {
        for (int index = 0; index < static_cast<int>(field_area);) {
            const auto run = [&](int longest, auto continues) {
                int length = 0;
                while (length < longest && index + length < static_cast<int>(field_area) &&
                       continues(index + length))
                    ++length;
                return length;
            };
            const Terrain first = grid[all_tiles[index]];
            const int plain = run(longest_plain_run, [&](int at) { return grid[all_tiles[at]] == first; });
            const int repeated =
                run(longest_repeat, [&](int at) { return grid[all_tiles[at]] == terrain_above(grid, at); });
            digit(repeated >= plain ? first_repeat_digit + repeated - 1
                                    : static_cast<int>(first) * longest_plain_run + plain - 1);
            index += std::max(plain, repeated);
        }
    }

    std::string finished() {
        for (int place = 1; place <= closing_check_digits; ++place)
            text_ += code_digits[checksum_.digit(place)];
        return text_;
    }

private:
    void digit(int value) {
        text_ += code_digits[value];
        checksum_.add(value);
        if (checksum_.is_due()) text_ += code_digits[checksum_.digit()];
    }

    std::string text_{code_prefix};
    CodeChecksum checksum_;
};

class CodeReader {
public:
    explicit CodeReader(std::string_view text) {
        const std::string one_line = printable(text);
        for (const std::string_view word : words_of(one_line)) text_ += word;
    }

    void number(int& value, int most) {
        value = most >= radix ? digit() * radix : 0;
        value += digit();
        if (value > most) refuse_stretch();
    }

    void terrain(TerrainGrid& grid) {
        for (int index = 0; index < static_cast<int>(field_area);) {
            const int run = digit();
            const bool repeats = run >= first_repeat_digit;
            const int end = index + 1 + (repeats ? run - first_repeat_digit : run % longest_plain_run);
            if (end > static_cast<int>(field_area)) refuse_stretch();
            for (; index < end; ++index)
                grid[all_tiles[index]] =
                    repeats ? terrain_above(grid, index) : every<Terrain>()[run / longest_plain_run];
        }
    }

    void finish() {
        for (int place = 1; place <= closing_check_digits; ++place)
            if (next_digit() != checksum_.digit(place)) refuse_stretch();
        if (next_ < text_.size()) refuse_at(next_ + 1, "the code should end here");
    }

private:
    [[noreturn]] static void refuse_at(std::size_t character, std::string_view problem) {
        throw MapError(fmt::format("character {}: {}", character, problem), MapErrorKind::code, 1,
                       static_cast<int>(character));
    }

    [[noreturn]] void refuse_stretch() const {
        refuse_at(checked_ + 1, fmt::format("the code was changed between here and character {}", next_));
    }

    int next_digit() {
        if (next_ == text_.size()) refuse_at(next_, "the code is cut short after this character");
        const std::size_t value = code_digits.find(text_[next_++]);
        if (value == std::string_view::npos) refuse_at(next_, "a code holds only letters and digits");
        return static_cast<int>(value);
    }

    int digit() {
        const int value = next_digit();
        checksum_.add(value);
        if (!checksum_.is_due()) return value;
        if (next_digit() != checksum_.digit()) refuse_stretch();
        checked_ = next_;
        return value;
    }

    std::string text_;
    std::size_t next_ = code_prefix.size();
    std::size_t checked_ = next_;
    CodeChecksum checksum_;
};

template <class Coder>
struct MapCoding {
    Coder& coder;

    template <NamedEnum Enum>
    void code(Enum& value) const {
        int number = static_cast<int>(value);
        coder.number(number, count_of<Enum> - 1);
        value = static_cast<Enum>(number);
    }

    void code(bool& flag) const {
        int number = flag ? 1 : 0;
        coder.number(number, 1);
        flag = number == 1;
    }

    void code(Tile& spot) const {
        coder.number(spot.x, last_lane);
        coder.number(spot.y, last_lane);
    }

    template <class Value>
    bool is_present(std::optional<Value>& value) const {
        bool present = value.has_value();
        code(present);
        if (present && !value) value.emplace();
        return present;
    }

    template <class Item>
    void code(std::vector<Item>& items, int most) const {
        int count = static_cast<int>(items.size());
        coder.number(count, most);
        items.resize(count);
        for (Item& item : items) code(item);
    }

    void code(ThingSpawn& thing) const {
        code(thing.kind);
        code(thing.spot);
        if (is_pick_up(thing.kind)) coder.number(thing.arrival_seconds, latest_arrival_seconds);
    }

    void code(EnemySpawn& enemy) const {
        code(enemy.kind);
        code(enemy.spot);
        coder.number(enemy.arrival_seconds, latest_arrival_seconds);
        code(enemy.posting.holds_position);
        if (is_present(enemy.posting.patrols_to)) code(*enemy.posting.patrols_to);
    }

    void code(Mission& mission) const {
        code(mission.terms.objective);
        code(mission.terms.biome);
        code(mission.difficulty);
        code(mission.terms.par.unit);
        coder.number(mission.terms.par.limit, largest_par);
        if (is_present(mission.terms.ration)) coder.number(*mission.terms.ration, largest_ration);
        code(mission.enemies, most_enemies);
        code(mission.things, most_things);
    }

    void code(Map& map) const {
        coder.terrain(map.terrain);
        code(map.player_starts, most_players);
        if (is_present(map.mission))
            code(*map.mission);
        else
            code(map.enemy_starts, field_area / 4);
    }
};

}

bool is_map_code(std::string_view text) {
    return trimmed(text).starts_with(code_prefix);
}

Map parse_map_code(std::string_view text) {
    if (!is_map_code(text)) throw BadInput(fmt::format("a map's code begins with {}", code_prefix));
    if (text.size() > longest_map_code)
        throw BadInput(fmt::format("a map's code has at most {} characters", longest_map_code));
    CodeReader reader(text);
    Map map;
    MapCoding<CodeReader>{reader}.code(map);
    reader.finish();
    if (const auto misplaced = find_misplacement(map))
        throw MapError(fmt::format("row {}, column {} of its map: {}", misplaced->spot.y + 1,
                                   misplaced->spot.x + 1, misplaced->problem),
                       misplaced->kind, misplaced->spot.y + 1, misplaced->spot.x + 1);
    return map;
}

std::string map_code(const Map& map) {
    CodeWriter writer;
    Map copy = map;
    MapCoding<CodeWriter>{writer}.code(copy);
    return writer.finished();
}

}
