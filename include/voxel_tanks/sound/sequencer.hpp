#pragma once

#include <span>
#include <vector>

#include "voxel_tanks/sound/one_pole_filter.hpp"
#include "voxel_tanks/sound/oscillator.hpp"

namespace vt::sound {

class Voice {
public:
    Voice(const Note& note, const Instrument& instrument);

    float next();
    bool finished() const;
    const Instrument& instrument() const { return instrument_; }

private:
    void retune();

    Note note_;
    Instrument instrument_;
    Oscillator oscillator_;
    OnePoleFilter filter_;
    OnePoleFilter decay_;
    int age_ = 0;
    int attack_;
    int release_;
    float cycles_per_sample_ = 0;
};

class Sequencer {
public:
    enum class Repeat : std::uint8_t { once, loop };

    Sequencer(Sequence sequence, Repeat repeat);

    StereoSample next();

private:
    void start_due_notes();
    StereoSample with_echo(StereoSample dry, float sent);

    Sequence sequence_;
    Repeat repeat_;
    int position_ = 0;
    std::size_t next_note_ = 0;
    std::vector<Voice> voices_;
    std::vector<StereoSample> echo_;
    std::size_t echo_position_ = 0;
    OnePoleFilter echo_damping_ = OnePoleFilter::low_pass(2'500);
    OnePoleFilter left_dc_ = OnePoleFilter::low_pass(15);
    OnePoleFilter right_dc_ = OnePoleFilter::low_pass(15);
};

}
