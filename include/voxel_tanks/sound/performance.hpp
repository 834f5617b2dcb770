#pragma once

#include <span>
#include <vector>

#include "voxel_tanks/sound/glide.hpp"
#include "voxel_tanks/sound/oscillator.hpp"

namespace vt::sound {

class Voice {
public:
    explicit Voice(const Note& note);

    float next();
    bool finished() const;
    const Instrument& instrument() const { return note_.instrument; }

private:
    void retune();

    Note note_;
    Oscillator oscillator_;
    Glide filter_;
    Glide decay_;
    int age_ = 0;
    int attack_;
    int release_;
    float cycles_per_sample_ = 0;
};

class Performance {
public:
    enum class Repeat : std::uint8_t { once, for_ever };

    Performance(Tune tune, Repeat repeat);

    Frame next();

private:
    void start_due_notes();
    Frame with_echo(Frame dry, float sent);

    Tune tune_;
    Repeat repeat_;
    int position_ = 0;
    std::size_t next_note_ = 0;
    std::vector<Voice> voices_;
    std::vector<Frame> echo_;
    std::size_t echo_position_ = 0;
    Glide echo_damping_ = Glide::low_pass(2'500);
    Glide left_offset_ = Glide::low_pass(15);
    Glide right_offset_ = Glide::low_pass(15);
};

std::vector<Frame> recorded(const Tune& effect);

}
