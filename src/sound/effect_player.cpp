#include "voxel_tanks/sound/effect_player.hpp"

#include "sample_counts.hpp"

namespace vt::sound {
namespace {

constexpr int echo_repeats = 4;
constexpr int closing_fade = sample_rate / 50;

int audible_length(const Sequence& effect) {
    int length = 0;
    for (const Note& note : effect.notes) {
        const Instrument& played = effect.instruments[note.instrument];
        const int echoes = played.echo > 0 ? echo_repeats * whole_samples(effect.echo_delay) : 0;
        length = std::max(length,
                          note.start + note.length + whole_samples(played.release) + echoes + closing_fade);
    }
    return length;
}

}

EffectPlayer::EffectPlayer(const Sequence& effect)
    : sequencer_(effect, Sequencer::Repeat::once), samples_left_(audible_length(effect)) {}

StereoSample EffectPlayer::next() {
    const StereoSample played = sequencer_.next();
    const float fade = ramp(--samples_left_, closing_fade);
    return {played.left * fade, played.right * fade};
}

}
