#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "voxel_tanks/sound/compressor.hpp"
#include "voxel_tanks/sound/ducker.hpp"
#include "voxel_tanks/sound/effect_player.hpp"
#include "voxel_tanks/sound/music_player.hpp"

namespace vt::sound {

inline constexpr std::size_t most_effects_at_once = 32;

class Mixer {
public:
    explicit Mixer(const Library& library) : library_(library), music_player_(library) {}

    void request(const MixState& mix, std::span<const Cue> cues);
    void fill(std::span<StereoSample> frames);

private:
    struct Channel {
        EffectPlayer player;
        StereoSample gain;
    };

    MixState start_requested();
    void play_on_bus(std::vector<Channel>& channels, std::size_t length);
    void add_effects(std::span<StereoSample> frames, float volume);
    void add_warnings(std::span<StereoSample> frames);

    const Library& library_;
    MusicPlayer music_player_;
    std::vector<Channel> effects_;
    std::vector<Channel> warnings_;
    std::vector<StereoSample> bus_;
    Compressor compressor_;
    Ducker ducker_;
    std::mutex request_mutex_;
    MixState requested_mix_{.music_paused = true};
    std::vector<Cue> requested_cues_;
};

}
