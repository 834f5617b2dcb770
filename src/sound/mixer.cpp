#include "voxel_tanks/sound/mixer.hpp"

#include <algorithm>
#include <utility>

#include "voxel_tanks/sound/limiter.hpp"

namespace vt::sound {
namespace {

StereoSample blended(StereoSample whole, StereoSample added, float gain) {
    return {whole.left + added.left * gain, whole.right + added.right * gain};
}

}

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

void Mixer::play_on_bus(std::vector<Channel>& channels, std::size_t length) {
    bus_.assign(length, {});
    for (auto& [player, gain] : channels)
        for (StereoSample& frame : bus_) {
            if (player.finished()) break;
            const StereoSample played = player.next();
            frame = {frame.left + played.left * gain.left, frame.right + played.right * gain.right};
        }
    std::erase_if(channels, [](const Channel& channel) { return channel.player.finished(); });
}

void Mixer::add_effects(std::span<StereoSample> frames, float volume) {
    play_on_bus(effects_, frames.size());
    std::ranges::transform(frames, bus_, frames.begin(), [&](StereoSample music, StereoSample effects) {
        return blended(music, effects, compressor_.gain_for(effects, volume));
    });
}

void Mixer::add_warnings(std::span<StereoSample> frames) {
    play_on_bus(warnings_, frames.size());
    std::ranges::transform(frames, bus_, frames.begin(), [this](StereoSample rest, StereoSample warnings) {
        return blended(warnings, rest, ducker_.gain_beside(warnings));
    });
}

void Mixer::fill(std::span<StereoSample> frames) {
    const MixState mix = start_requested();
    music_player_.play(mix, frames);
    add_effects(frames, mix.effects_volume);
    add_warnings(frames);
    limit(frames);
}

}
