#pragma once

#include <memory>
#include <span>

#include "voxel_tanks/sound/cues.hpp"

namespace vt::platform {

class Audio {
public:
    explicit Audio(sound::Library library);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    bool is_audible() const { return device_ != nullptr; }
    void play(const sound::MixState& mix, std::span<const sound::Cue> cues);

private:
    class Device;

    std::unique_ptr<Device> device_;
};

}
