#include "voxel_tanks/sound/mixer.hpp"

#include <algorithm>
#include <utility>

#include "voxel_tanks/sound/limiter.hpp"

namespace vt::sound {

void Mixer::request(const MixState& mix, std::span<const Cue> cues) {
    const std::scoped_lock lock(request_mutex_);
    requested_mix_ = mix;
    for (const Cue& cue : cues)
        if (std::ranges::count(requested_cues_, cue.effect, &Cue::effect) == 0)
            requested_cues_.push_back(cue);
}

MixState Mixer::start_requested() {
    std::unique_lock lock(request_mutex_);
    const MixState mix = requested_mix_;
    const std::vector<Cue> cues = std::exchange(requested_cues_, {});
    lock.unlock();
    for (const Cue& cue : cues)
        if (channels_.size() < most_effects_at_once)
            channels_.push_back(
                {EffectPlayer(library_.effects.at(cue.effect)), panned(mix.effects_volume, cue.pan)});
    return mix;
}

void Mixer::fill(std::span<StereoSample> frames) {
    music_player_.play(start_requested(), frames);
    for (auto& [player, gain] : channels_)
        for (StereoSample& frame : frames) {
            if (player.finished()) break;
            const StereoSample played = player.next();
            frame = {frame.left + played.left * gain.left, frame.right + played.right * gain.right};
        }
    std::erase_if(channels_, [](const Channel& channel) { return channel.player.finished(); });
    limit(frames);
}

}
