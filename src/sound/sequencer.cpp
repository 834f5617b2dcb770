#include "voxel_tanks/sound/sequencer.hpp"

#include <algorithm>

#include "sample_counts.hpp"

namespace vt::sound {
namespace {

constexpr int retune_interval = 32;
constexpr float vibrato_rate = 5.5F;
constexpr float vibrato_onset = 0.25F;
constexpr float echo_feedback = 0.4F;

std::size_t echo_length(const Sequence& sequence) {
    const auto echoes = [](const Instrument& instrument) { return instrument.echo > 0; };
    return std::ranges::any_of(sequence.instruments, echoes) ? whole_samples(sequence.echo_delay) : 0;
}

}

Voice::Voice(const Note& note, const Instrument& instrument)
    : note_(note),
      instrument_(instrument),
      filter_(OnePoleFilter::low_pass(instrument.cutoff)),
      decay_(instrument.decay, 1),
      attack_(whole_samples(instrument.attack)),
      release_(whole_samples(instrument.release)) {}

float Voice::next() {
    if (age_ % retune_interval == 0) retune();
    const Instrument& played = instrument_;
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
    const Instrument& played = instrument_;
    const float seconds = static_cast<float>(age_) / sample_rate;
    const float slide = played.slide * std::min(1.0F, seconds / played.slide_time);
    const float wobble = std::sin(2 * std::numbers::pi_v<float> * vibrato_rate * seconds) *
                         std::min(1.0F, seconds / vibrato_onset);
    cycles_per_sample_ = note_.frequency * std::exp2((slide + played.vibrato * wobble) / 12) / sample_rate;
}

Sequencer::Sequencer(Sequence sequence, Repeat repeat)
    : sequence_(std::move(sequence)), repeat_(repeat), echo_(echo_length(sequence_)) {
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
    const StereoSample wet = echo_.empty() ? dry : with_echo(dry, sent);
    return {wet.left - left_dc_.towards(wet.left), wet.right - right_dc_.towards(wet.right)};
}

void Sequencer::start_due_notes() {
    if (repeat_ == Repeat::loop && position_ >= sequence_.length) {
        position_ = 0;
        next_note_ = 0;
    }
    while (next_note_ < sequence_.notes.size() && sequence_.notes[next_note_].start <= position_) {
        const Note& note = sequence_.notes[next_note_++];
        voices_.emplace_back(note, sequence_.instruments[note.instrument]);
    }
    ++position_;
}

StereoSample Sequencer::with_echo(StereoSample dry, float sent) {
    const StereoSample returned = echo_[echo_position_];
    echo_[echo_position_] = {echo_damping_.towards(sent + returned.right * echo_feedback),
                             returned.left * 2 * echo_feedback};
    if (++echo_position_ == echo_.size()) echo_position_ = 0;
    return {dry.left + returned.left, dry.right + returned.right};
}

}
