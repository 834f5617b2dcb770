#include "voxel_tanks/sound/sequencer.hpp"

#include <algorithm>

namespace vt::sound {
namespace {

constexpr int retune_interval = 32;
constexpr float vibrato_rate = 5.5F;
constexpr float vibrato_onset = 0.25F;
constexpr float echo_feedback = 0.4F;
constexpr int echo_repeats = 4;
constexpr int closing_fade = sample_rate / 50;

int whole_samples(float seconds) {
    return std::max(1, static_cast<int>(seconds * sample_rate));
}

float ramp(int position, int length) {
    return std::clamp(static_cast<float>(position) / static_cast<float>(length), 0.0F, 1.0F);
}

}

Voice::Voice(const Note& note)
    : note_(note),
      filter_(OnePoleFilter::low_pass(note.instrument.cutoff)),
      decay_(note.instrument.decay, 1),
      attack_(whole_samples(note.instrument.attack)),
      release_(whole_samples(note.instrument.release)) {}

float Voice::next() {
    if (age_ % retune_interval == 0) retune();
    const Instrument& played = note_.instrument;
    const float envelope =
        ramp(age_, attack_) * ramp(note_.length + release_ - age_, release_) * decay_.towards(played.sustain);
    ++age_;
    return filter_.towards(oscillator_.next(played.wave, cycles_per_sample_, played.duty)) * envelope *
           played.volume;
}

bool Voice::finished() const {
    return age_ >= note_.length + release_;
}

void Voice::retune() {
    const Instrument& played = note_.instrument;
    const float seconds = static_cast<float>(age_) / sample_rate;
    const float slide = played.slide * std::min(1.0F, seconds / played.slide_time);
    const float wobble = std::sin(2 * std::numbers::pi_v<float> * vibrato_rate * seconds) *
                         std::min(1.0F, seconds / vibrato_onset);
    cycles_per_sample_ = note_.frequency * std::exp2((slide + played.vibrato * wobble) / 12) / sample_rate;
}

Sequencer::Sequencer(Sequence sequence, Repeat repeat)
    : sequence_(std::move(sequence)), repeat_(repeat), echo_(whole_samples(sequence_.echo_delay)) {
    std::ranges::stable_sort(sequence_.notes, {}, &Note::start);
}

StereoSample Sequencer::next() {
    start_due_notes();
    StereoSample dry;
    float sent = 0;
    for (Voice& voice : voices_) {
        const float sample = voice.next();
        const StereoSample placed = panned(sample, voice.instrument().pan);
        dry = {dry.left + placed.left, dry.right + placed.right};
        sent += sample * voice.instrument().echo;
    }
    if (position_ % retune_interval == 0)
        std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
    const StereoSample wet = with_echo(dry, sent);
    return {wet.left - left_dc_.towards(wet.left), wet.right - right_dc_.towards(wet.right)};
}

void Sequencer::start_due_notes() {
    if (repeat_ == Repeat::loop && position_ >= sequence_.length) {
        position_ = 0;
        next_note_ = 0;
    }
    while (next_note_ < sequence_.notes.size() && sequence_.notes[next_note_].start <= position_)
        voices_.emplace_back(sequence_.notes[next_note_++]);
    ++position_;
}

StereoSample Sequencer::with_echo(StereoSample dry, float sent) {
    const StereoSample returned = echo_[echo_position_];
    echo_[echo_position_] = {echo_damping_.towards(sent + returned.right * echo_feedback),
                             returned.left * 2 * echo_feedback};
    if (++echo_position_ == echo_.size()) echo_position_ = 0;
    return {dry.left + returned.left, dry.right + returned.right};
}

std::vector<StereoSample> rendered(const Sequence& effect) {
    int length = 0;
    for (const Note& note : effect.notes) {
        const int echoes = note.instrument.echo > 0 ? echo_repeats * whole_samples(effect.echo_delay) : 0;
        length = std::max(length, note.start + note.length + whole_samples(note.instrument.release) + echoes +
                                      closing_fade);
    }
    Sequencer sequencer(effect, Sequencer::Repeat::once);
    std::vector<StereoSample> frames(length);
    for (StereoSample& frame : frames) {
        const StereoSample played = sequencer.next();
        const float fade = ramp(--length, closing_fade);
        frame = {played.left * fade, played.right * fade};
    }
    return frames;
}

}
