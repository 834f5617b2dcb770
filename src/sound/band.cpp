#include "voxel_tanks/sound/band.hpp"

#include <algorithm>

namespace vt::sound {
namespace {

constexpr float silence = 0.001F;
constexpr float limiter_knee = 0.6F;
constexpr float limiter_ceiling = 0.97F;

float softly_limited(float sample) {
    constexpr float headroom = limiter_ceiling - limiter_knee;
    const float excess = std::abs(sample) - limiter_knee;
    return excess <= 0 ? sample
                       : std::copysign(limiter_knee + headroom * std::tanh(excess / headroom), sample);
}

}

void Band::play(const Ambience& ambience, std::span<Frame> frames) {
    if (playing_ != ambience.music && music_loudness_.value() < silence) {
        playing_ = ambience.music;
        performance_.emplace(library_.songs.at(ambience.music), Performance::Repeat::for_ever);
    }
    const float wanted = playing_ == ambience.music && !ambience.music_held ? ambience.music_volume : 0;
    for (Frame& frame : frames) {
        const float loudness = music_loudness_.towards(wanted);
        const Frame music = performance_ && loudness > silence / 10 ? performance_->next() : Frame{};
        const Frame engine = engine_.next(ambience.engine, ambience.engine_pan, ambience.effects_volume);
        frame = {music.left * loudness + engine.left, music.right * loudness + engine.right};
    }
}

void limit(std::span<Frame> frames) {
    for (Frame& frame : frames) frame = {softly_limited(frame.left), softly_limited(frame.right)};
}

}
