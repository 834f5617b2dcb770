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

    bool is_audible() const;
    void on_device_added();
    void on_device_lost();
    void play(const sound::MixState& mix, std::span<const sound::Cue> cues);

private:
    class Device;

    std::unique_ptr<Device> device_;
    int losses_ = 0;
    int frames_until_steady_ = 0;
};

}
