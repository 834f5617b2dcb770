#pragma once

#include <cmath>
#include <cstdint>

#include "voxel_tanks/sound/sequence.hpp"

namespace vt::sound {

class Oscillator {
public:
    float next(Waveform wave, float cycles_per_sample, float duty) {
        phase_ += cycles_per_sample;
        if (phase_ >= 1) {
            phase_ -= std::floor(phase_);
            shift_noise(wave == Waveform::metal ? short_loop_tap : long_loop_tap);
        }
        switch (wave) {
            case Waveform::pulse: return pulse(cycles_per_sample, duty);
            case Waveform::triangle: return std::floor(std::abs(phase_ - 0.5F) * 31.99F) / 7.5F - 1;
            case Waveform::saw: return 2 * phase_ - 1 - poly_blep(phase_, cycles_per_sample);
            case Waveform::noise:
            case Waveform::metal: break;
        }
        return (noise_ & 1U) == 0 ? -1.0F : 1.0F;
    }

private:
    static constexpr unsigned long_loop_tap = 1;
    static constexpr unsigned short_loop_tap = 6;

    static float poly_blep(float phase, float width) {
        if (phase < width) return -(1 - phase / width) * (1 - phase / width);
        if (phase > 1 - width) return (1 + (phase - 1) / width) * (1 + (phase - 1) / width);
        return 0;
    }

    float pulse(float width, float duty) const {
        const float since_fall = phase_ < duty ? phase_ + 1 - duty : phase_ - duty;
        return (phase_ < duty ? 2 - 2 * duty : -2 * duty) + poly_blep(phase_, width) -
               poly_blep(since_fall, width);
    }

    void shift_noise(unsigned tap) { noise_ = noise_ >> 1U | ((noise_ ^ noise_ >> tap) & 1U) << 14U; }

    float phase_ = 0.25F;
    std::uint32_t noise_ = 0x5a3d;
};

}
