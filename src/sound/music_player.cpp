#include "voxel_tanks/sound/music_player.hpp"

#include <algorithm>

namespace vt::sound {
namespace {

constexpr float silence = 0.001F;

}

void MusicPlayer::play(const MixState& mix, std::span<StereoSample> frames) {
    if (playing_ != mix.music && music_loudness_.value() < silence) {
        playing_ = mix.music;
        sequencer_.emplace(library_.songs.at(mix.music), Sequencer::Repeat::loop);
    }
    const float wanted = playing_ == mix.music && !mix.music_paused ? mix.music_volume : 0;
    for (StereoSample& frame : frames) {
        const float loudness = music_loudness_.towards(wanted);
        const StereoSample music =
            sequencer_ && loudness > silence / 10 ? sequencer_->next() : StereoSample{};
        const StereoSample engine = engine_.next(mix.engine, mix.engine_pan, mix.effects_volume);
        frame = {music.left * loudness + engine.left, music.right * loudness + engine.right};
    }
}

}
