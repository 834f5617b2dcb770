#pragma once

#include <optional>
#include <span>

#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/sound/engine_sound.hpp"
#include "voxel_tanks/sound/sequencer.hpp"

namespace vt::sound {

class MusicPlayer {
public:
    explicit MusicPlayer(const Library& library) : library_(library) {}

    void play(const MixState& mix, std::span<StereoSample> frames);

private:
    const Library& library_;
    std::optional<Music> playing_;
    std::optional<Sequencer> sequencer_;
    OnePoleFilter music_loudness_{0.09F};
    EngineSound engine_;
};

}
