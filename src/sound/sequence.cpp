#include "voxel_tanks/sound/sequence.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::sound {
namespace {

constexpr int semitones_per_octave = 12;
constexpr int concert_a = 57;
constexpr double concert_frequency = 440;
constexpr int steps_per_beat = 4;
constexpr int largest_number = 256;

int number_in(std::string_view digits, std::string_view word) {
    if (digits.starts_with('+')) digits.remove_prefix(1);
    const auto number = whole_number_in<int>(digits);
    if (!number || *number < -largest_number || *number > largest_number)
        throw BadInput(fmt::format("'{}' needs a small whole number", word));
    return *number;
}

std::optional<int> semitone_of(std::string_view pitch) {
    if (pitch == ".") return std::nullopt;
    const auto natural = std::string_view("C D EF G A B").find(pitch.substr(0, 1));
    if (pitch.size() < 2 || natural == std::string_view::npos)
        throw BadInput(fmt::format("'{}' is not a note", pitch));
    const int accidental = (pitch[1] == '#' ? 1 : 0) - (pitch[1] == 'b' ? 1 : 0);
    return static_cast<int>(natural) + accidental +
           semitones_per_octave * number_in(pitch.substr(accidental == 0 ? 1 : 2), pitch);
}

int samples_in(double seconds) {
    return static_cast<int>(std::lround(seconds * sample_rate));
}

int enlisted(std::vector<Instrument>& instruments, const Instrument& instrument) {
    const auto place = std::ranges::find(instruments, instrument) - instruments.begin();
    if (place == std::ssize(instruments)) instruments.push_back(instrument);
    return static_cast<int>(place);
}

template <class Value>
const Value& look_up(const ByName<Value>& values, std::string_view name, std::string_view kind) {
    const auto found = values.find(name);
    if (found == values.end()) throw BadInput(fmt::format("there is no {} named '{}'", kind, name));
    return found->second;
}

std::pair<std::string_view, int> name_and_transposition(std::string_view word) {
    const auto sign = word.find_first_of("+-");
    if (sign == std::string_view::npos) return {word, 0};
    return {word.substr(0, sign), number_in(word.substr(sign), word)};
}

double append_section(Sequence& sequence, const Song& song, std::string_view name, double start,
                      double step) {
    std::optional<double> section_end;
    for (const auto& [voice, patterns] : look_up(song.sections, name, "section")) {
        double end = start;
        for (const std::string_view word : words_of(patterns)) {
            const auto [pattern, transpose] = name_and_transposition(word);
            end = append_phrase(sequence, {look_up(song.instruments, voice, "instrument"),
                                           look_up(song.patterns, pattern, "pattern"), end, step, transpose});
        }
        if (section_end && std::abs(*section_end - end) > step / 2)
            throw BadInput(
                fmt::format("in section '{}', '{}' differs in length from the other voices", name, voice));
        section_end = end;
    }
    return section_end.value_or(start);
}

}

double append_phrase(Sequence& sequence, const Phrase& phrase) {
    const int instrument = enlisted(sequence.instruments, phrase.instrument);
    double time = phrase.start;
    for (const std::string_view word : words_of(phrase.notes)) {
        const auto colon = word.find(':');
        const double length =
            phrase.step *
            (colon == std::string_view::npos ? 1 : std::max(1, number_in(word.substr(colon + 1), word)));
        if (const auto semitone = semitone_of(word.substr(0, colon))) {
            const double octaves =
                static_cast<double>(*semitone + phrase.transpose - concert_a) / semitones_per_octave;
            sequence.notes.push_back({instrument, samples_in(time), samples_in(length),
                                      static_cast<float>(concert_frequency * std::exp2(octaves))});
        }
        time += length;
    }
    sequence.length = std::max(sequence.length, samples_in(time));
    return time;
}

Sequence arranged(const Song& song) {
    const double step = 60 / song.tempo / steps_per_beat;
    Sequence sequence{.echo_delay = static_cast<float>(3 * step)};
    double time = 0;
    for (const std::string_view section : words_of(song.order))
        time = append_section(sequence, song, section, time, step);
    if (sequence.notes.empty()) throw BadInput("the song has no notes");
    sequence.notes.shrink_to_fit();
    return sequence;
}

}
