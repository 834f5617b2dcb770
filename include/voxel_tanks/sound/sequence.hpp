#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "voxel_tanks/core/names.hpp"

namespace vt::sound {

inline constexpr int sample_rate = 44'100;

struct StereoSample {
    float left = 0;
    float right = 0;
};

constexpr StereoSample panned(float sample, float pan) {
    return {sample * std::min(1.0F, 1 - pan), sample * std::min(1.0F, 1 + pan)};
}

enum class Waveform : std::uint8_t { pulse, triangle, saw, noise, metal };

constexpr auto names_of(Waveform) {
    return name_list("pulse", "triangle", "saw", "noise", "metal");
}

struct Instrument {
    Waveform wave = Waveform::pulse;
    float volume = 0.3F;
    float duty = 0.5F;
    float attack = 0.002F;
    float decay = 0.2F;
    float sustain = 0;
    float release = 0.03F;
    float slide = 0;
    float slide_time = 0.1F;
    float vibrato = 0;
    float cutoff = 7'000;
    float pan = 0;
    float echo = 0;

    friend bool operator==(const Instrument&, const Instrument&) = default;
};

struct Note {
    int instrument = 0;
    int start = 0;
    int length = 0;
    float frequency = 0;
};

struct Sequence {
    std::vector<Instrument> instruments;
    std::vector<Note> notes;
    int length = 0;
    float echo_delay = 0.12F;
};

struct Phrase {
    Instrument instrument;
    std::string_view notes;
    double start = 0;
    double step = 0;
    int transpose = 0;
};

double append_phrase(Sequence& sequence, const Phrase& phrase);

template <class Value>
using ByName = std::map<std::string, Value, std::less<>>;

struct Song {
    double tempo = 0;
    ByName<Instrument> instruments;
    ByName<std::string> patterns;
    ByName<ByName<std::string>> sections;
    std::string order;
};

Sequence arranged(const Song& song);

}
