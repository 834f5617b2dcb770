#include "voxel_tanks/platform/audio.hpp"

#include <mutex>
#include <set>
#include <utility>

#include <SDL_mixer.h>

#include "../sdl.hpp"
#include "alsa.hpp"
#include "voxel_tanks/sound/limiter.hpp"
#include "voxel_tanks/sound/music_player.hpp"

namespace vt::platform {
namespace {

constexpr int buffer_frames = 512;
constexpr int mixer_channels = 32;
constexpr int recent_cues = 24;
constexpr int most_losses_in_a_row = 3;
constexpr int frames_of_steady_sound = 600;

std::span<sound::StereoSample> frames_in(void* stream, int bytes) {
    return {static_cast<sound::StereoSample*>(stream),
            static_cast<std::size_t>(bytes) / sizeof(sound::StereoSample)};
}

}

class Audio::Mixer {
public:
    explicit Mixer(sound::Library library) : library_(std::move(library)), music_player_(library_) {}

    ~Mixer() {
        close();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    bool is_open() const { return open_; }

    void open() {
        if (open_) return;
        // The default device can exist though SDL counts none, as one from .asoundrc does.
        open_ = Mix_OpenAudioDevice(sound::sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) == 0;
        if (!open_) return;
        Mix_AllocateChannels(mixer_channels);
        Mix_HookMusic([](void* mixer, Uint8* stream,
                         int bytes) { static_cast<Mixer*>(mixer)->fill(frames_in(stream, bytes)); },
                      this);
        Mix_SetPostMix([](void*, Uint8* stream, int bytes) { sound::limit(frames_in(stream, bytes)); },
                       nullptr);
    }

    void close() {
        if (!std::exchange(open_, false)) return;
        Mix_HookMusic(nullptr, nullptr);
        Mix_SetPostMix(nullptr, nullptr);
        cached_effects_.clear();
        Mix_CloseAudio();
    }

    void adjust_mix(const sound::MixState& mix) {
        const std::scoped_lock lock(mix_mutex_);
        mix_ = mix;
    }

    void start(const sound::Cue& cue, float volume) {
        const int free_channel = Mix_GroupAvailable(-1);
        if (free_channel < 0) return;
        Mix_Volume(free_channel, rounded(volume * MIX_MAX_VOLUME));
        Mix_SetPanning(free_channel, channel(opaque * (1 - cue.pan)), channel(opaque * (1 + cue.pan)));
        Mix_PlayChannel(free_channel, chunk_of(cue.effect), 0);
    }

private:
    struct CachedEffect {
        std::vector<sound::StereoSample> frames;
        std::unique_ptr<Mix_Chunk, Release<Mix_FreeChunk>> chunk;
        std::int64_t last_started = 0;
    };

    static bool is_playing(const CachedEffect& cached) {
        for (int channel = 0; channel < mixer_channels; ++channel)
            if (Mix_Playing(channel) != 0 && Mix_GetChunk(channel) == cached.chunk.get()) return true;
        return false;
    }

    void evict_unused_effects() {
        std::erase_if(cached_effects_, [this](const auto& entry) {
            return started_ - entry.second.last_started > recent_cues && !is_playing(entry.second);
        });
    }

    Mix_Chunk* chunk_of(sound::Effect effect) {
        evict_unused_effects();
        CachedEffect& cached = cached_effects_[effect];
        cached.last_started = ++started_;
        if (!cached.chunk) {
            cached.frames = rendered(library_.effects.at(effect));
            cached.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(cached.frames.data()),
                                                 static_cast<Uint32>(std::span(cached.frames).size_bytes())));
        }
        return cached.chunk.get();
    }

    sound::MixState mix() {
        const std::scoped_lock lock(mix_mutex_);
        return mix_;
    }

    void fill(std::span<sound::StereoSample> frames) { music_player_.play(mix(), frames); }

    sound::Library library_;
    sound::MusicPlayer music_player_;
    std::mutex mix_mutex_;
    sound::MixState mix_{.music_paused = true};
    std::map<sound::Effect, CachedEffect> cached_effects_;
    std::int64_t started_ = 0;
    bool open_ = false;
};

Audio::Audio(sound::Library library) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    mixer_ = std::make_unique<Mixer>(std::move(library));
    silence_alsa_complaints();
    mixer_->open();
}

Audio::~Audio() = default;

bool Audio::is_audible() const {
    return mixer_ && mixer_->is_open();
}

void Audio::on_device_added() {
    losses_ = 0;
    if (mixer_) mixer_->open();
}

void Audio::on_device_lost() {
    if (!mixer_) return;
    mixer_->close();
    frames_until_steady_ = frames_of_steady_sound;
    if (++losses_ <= most_losses_in_a_row) mixer_->open();
}

void Audio::play(const sound::MixState& mix, std::span<const sound::Cue> cues) {
    if (!is_audible()) return;
    if (frames_until_steady_ > 0 && --frames_until_steady_ == 0) losses_ = 0;
    mixer_->adjust_mix(mix);
    std::set<sound::Effect> started;
    for (const sound::Cue& cue : cues)
        if (started.insert(cue.effect).second) mixer_->start(cue, mix.effects_volume);
}

}
