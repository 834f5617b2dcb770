#include "voxel_tanks/platform/audio.hpp"

#include <optional>
#include <utility>

#include "../sdl.hpp"
#include "alsa.hpp"
#include "voxel_tanks/sound/mixer.hpp"

namespace vt::platform {
namespace {

constexpr int buffer_frames = 512;
constexpr int most_losses_in_a_row = 3;
constexpr int frames_of_steady_sound = 600;

void fill_from_mixer(void* mixer, Uint8* stream, int bytes) {
    static_cast<sound::Mixer*>(mixer)->fill({reinterpret_cast<sound::StereoSample*>(stream),
                                             static_cast<std::size_t>(bytes) / sizeof(sound::StereoSample)});
}

}

class Audio::Device {
public:
    explicit Device(sound::Library library) : library_(std::move(library)) {}

    ~Device() {
        close();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    bool is_open() const { return id_ != 0; }

    void open() {
        if (is_open()) return;
        const SDL_AudioSpec wanted{.freq = sound::sample_rate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = buffer_frames,
                                   .callback = fill_from_mixer,
                                   .userdata = &mixer_.emplace(library_)};
        // The default device can exist though SDL counts none, as one from .asoundrc does.
        id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (is_open()) SDL_PauseAudioDevice(id_, 0);
    }

    void close() {
        if (is_open()) SDL_CloseAudioDevice(std::exchange(id_, 0));
    }

    void play(const sound::MixState& mix, std::span<const sound::Cue> cues) {
        if (mixer_) mixer_->request(mix, cues);
    }

private:
    sound::Library library_;
    std::optional<sound::Mixer> mixer_;
    SDL_AudioDeviceID id_ = 0;
};

Audio::Audio(sound::Library library) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    device_ = std::make_unique<Device>(std::move(library));
    silence_alsa_complaints();
    device_->open();
}

Audio::~Audio() = default;

bool Audio::is_audible() const {
    return device_ && device_->is_open();
}

void Audio::on_device_added() {
    losses_ = 0;
    if (device_) device_->open();
}

void Audio::on_device_lost() {
    if (!device_) return;
    device_->close();
    frames_until_steady_ = frames_of_steady_sound;
    if (++losses_ <= most_losses_in_a_row) device_->open();
}

void Audio::play(const sound::MixState& mix, std::span<const sound::Cue> cues) {
    if (!is_audible()) return;
    if (frames_until_steady_ > 0 && --frames_until_steady_ == 0) losses_ = 0;
    device_->play(mix, cues);
}

}
