#include "voxel_tanks/sound/engine.hpp"

namespace vt::sound {
namespace {

constexpr float strain_rate = 5;
constexpr float track_rattle = 900;

struct EngineNote {
    float revolutions = 0;
    float loudness = 0;
    float grit = 0;
    float strain = 0;
};

constexpr auto engine_notes = one_for_each<EngineLoad>(
    EngineNote{.revolutions = 30}, EngineNote{.revolutions = 41, .loudness = 0.035F, .grit = 0.1F},
    EngineNote{.revolutions = 72, .loudness = 0.075F, .grit = 0.35F},
    EngineNote{.revolutions = 50, .loudness = 0.11F, .grit = 1, .strain = 0.3F});

}

StereoSample Engine::next(EngineLoad load, float pan, float volume) {
    const EngineNote& note = engine_notes[index_of(load)];
    const float loudness = loudness_.towards(note.loudness * volume);
    if (loudness == 0) return {};
    strain_phase_ = strain_phase_ >= 1 ? 0 : strain_phase_ + strain_rate / sample_rate;
    const float surge = 1 + note.strain * (4 * std::abs(strain_phase_ - 0.5F) - 1) * 2;
    const float cylinders =
        cylinders_.next(Waveform::pulse, revolutions_.towards(note.revolutions * surge) / sample_rate, 0.3F);
    const float tracks =
        tracks_.next(Waveform::noise, track_rattle / sample_rate, 0) * grit_.towards(note.grit);
    return panned(muffler_.towards(cylinders + tracks) * loudness, pan_.towards(pan));
}

}
