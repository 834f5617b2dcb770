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
    for (const auto& [effect, pan] : cues)
        if (auto& channels = is_warning(effect) ? warnings_ : effects_;
            channels.size() < most_effects_at_once)
            channels.push_back({EffectPlayer(library_.effects.at(effect)), panned(mix.effects_volume, pan)});
    return mix;
}

void Mixer::play(std::vector<Channel>& channels, std::span<StereoSample> frames) {
    for (auto& [player, gain] : channels)
        for (StereoSample& frame : frames) {
            if (player.finished()) break;
            const StereoSample played = player.next();
            frame = {frame.left + played.left * gain.left, frame.right + played.right * gain.right};
        }
    std::erase_if(channels, [](const Channel& channel) { return channel.player.finished(); });
}

void Mixer::add_warnings(std::span<StereoSample> frames) {
    warning_frames_.assign(frames.size(), {});
    play(warnings_, warning_frames_);
    std::ranges::transform(
        frames, warning_frames_, frames.begin(), [this](StereoSample rest, StereoSample warning) {
            const float gain = ducker_.gain_beside(warning);
            return StereoSample{rest.left * gain + warning.left, rest.right * gain + warning.right};
        });
}

void Mixer::fill(std::span<StereoSample> frames) {
    music_player_.play(start_requested(), frames);
    play(effects_, frames);
    add_warnings(frames);
    limit(frames);
}

}
