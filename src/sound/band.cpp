#include "voxel_tanks/sound/band.hpp"

#include <algorithm>

namespace vt::sound {
namespace {

constexpr float silence = 0.001F;
constexpr float limiter_knee = 0.6F;
constexpr float limiter_ceiling = 0.97F;
constexpr float strain_rate = 5;
constexpr float track_rattle = 900;

struct EngineNote {
    float revolutions;
    float loudness;
    float grit;
    float strain;
};

constexpr std::array<EngineNote, 4> engine_notes{
    {{30, 0, 0, 0}, {41, 0.035F, 0.1F, 0}, {72, 0.075F, 0.35F, 0}, {50, 0.11F, 1, 0.3F}}};

float softly_limited(float sample) {
    constexpr float headroom = limiter_ceiling - limiter_knee;
    const float excess = std::abs(sample) - limiter_knee;
    return excess <= 0 ? sample
                       : std::copysign(limiter_knee + headroom * std::tanh(excess / headroom), sample);
}

}

Frame Engine::next(EngineLoad load, float pan, float volume) {
    const EngineNote& note = engine_notes[index_of(load)];
    const float loudness = loudness_.towards(note.loudness * volume);
    if (loudness == 0) return {};
    strain_phase_ = strain_phase_ >= 1 ? 0 : strain_phase_ + strain_rate / sample_rate;
    const float surge = 1 + note.strain * (4 * std::abs(strain_phase_ - 0.5F) - 1) * 2;
    const float cylinders =
        cylinders_.next(Wave::pulse, revolutions_.towards(note.revolutions * surge) / sample_rate, 0.3F);
    const float tracks = tracks_.next(Wave::noise, track_rattle / sample_rate, 0) * grit_.towards(note.grit);
    const float sample = muffler_.towards(cylinders + tracks) * loudness;
    const float side = pan_.towards(pan);
    return {sample * std::min(1.0F, 1 - side), sample * std::min(1.0F, 1 + side)};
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
