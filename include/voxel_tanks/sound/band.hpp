#pragma once

#include <optional>
#include <span>

#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/sound/engine.hpp"
#include "voxel_tanks/sound/performance.hpp"

namespace vt::sound {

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
