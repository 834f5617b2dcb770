#include "voxel_tanks/sound/engine_sound.hpp"

namespace vt::sound {
namespace {

constexpr float strain_rate = 5;
constexpr float track_rattle = 900;

struct EngineTone {
    float revolutions = 0;
    float loudness = 0;
    float grit = 0;
    float strain = 0;
};

constexpr auto engine_tones = one_for_each<EngineLoad>(
    EngineTone{.revolutions = 30}, EngineTone{.revolutions = 41, .loudness = 0.035F, .grit = 0.1F},
    EngineTone{.revolutions = 72, .loudness = 0.075F, .grit = 0.35F},
    EngineTone{.revolutions = 50, .loudness = 0.11F, .grit = 1, .strain = 0.3F});

}

StereoSample EngineSound::next(EngineLoad load, float pan, float volume) {
    const EngineTone& tone = engine_tones[index_of(load)];
    const float loudness = loudness_.towards(tone.loudness * volume);
    if (loudness == 0) return {};
    strain_phase_ = strain_phase_ >= 1 ? 0 : strain_phase_ + strain_rate / sample_rate;
    const float surge = 1 + tone.strain * (4 * std::abs(strain_phase_ - 0.5F) - 1) * 2;
    const float cylinders =
        cylinders_.next(Waveform::pulse, revolutions_.towards(tone.revolutions * surge) / sample_rate, 0.3F);
    const float tracks =
        tracks_.next(Waveform::noise, track_rattle / sample_rate, 0) * grit_.towards(tone.grit);
    return panned(muffler_.towards(cylinders + tracks) * loudness, pan_.towards(pan));
}

}
