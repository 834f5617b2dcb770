#pragma once

#include <optional>
#include <span>

#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/sound/performance.hpp"

namespace vt::sound {

class Engine {
public:
    Frame next(EngineLoad load, float pan, float volume);

private:
    Oscillator cylinders_;
    Oscillator tracks_;
    Glide revolutions_{0.12F, 30};
    Glide loudness_{0.06F};
    Glide grit_{0.1F};
    Glide pan_{0.05F};
    Glide muffler_ = Glide::low_pass(420);
    float strain_phase_ = 0;
};

class Band {
public:
    explicit Band(const Library& library) : library_(library) {}

    void play(const Ambience& ambience, std::span<Frame> frames);

private:
    const Library& library_;
    std::optional<Music> playing_;
    std::optional<Performance> performance_;
    Glide music_loudness_{0.09F};
    Engine engine_;
};

void limit(std::span<Frame> frames);

}
