#include "alsa.hpp"

#include "../sdl.hpp"

namespace vt::platform {
namespace {

using AlsaErrorHandler = void (*)(const char*, int, const char*, int, const char*, ...);

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA's signature.
void ignore_alsa_error(const char*, int, const char*, int, const char*, ...) {}

}

// Opening a device that is not there makes ALSA print a page of complaints.
void silence_alsa_complaints() {
    if (std::string_view(SDL_GetCurrentAudioDriver()) != "alsa") return;
    const std::unique_ptr<void, Release<SDL_UnloadObject>> alsa(SDL_LoadObject("libasound.so.2"));
    if (void* set_handler = alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<int (*)(AlsaErrorHandler)>(set_handler)(ignore_alsa_error);
}

}
