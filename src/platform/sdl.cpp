#include "sdl.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::platform {

void fail(std::string_view doing) {
    throw Unavailable(fmt::format("cannot {}: {}", doing, SDL_GetError()));
}

std::string read_asset(const std::filesystem::path& file) {
    const std::u8string utf8 = file.u8string();
    const std::string name(utf8.begin(), utf8.end());
    std::size_t size = 0;
    const std::unique_ptr<void, Release<SDL_free>> bytes(SDL_LoadFile(name.c_str(), &size));
    if (!bytes) throw BadInput(fmt::format("{}: this asset is missing or cannot be read", name));
    return {static_cast<const char*>(bytes.get()), size};
}

SDL_RWops* stream_of(const std::string& bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

Bitmap bitmap_of(SDL_Surface& surface) {
    Bitmap bitmap({surface.w, surface.h});
    SDL_ConvertPixels(surface.w, surface.h, surface.format->format, surface.pixels, surface.pitch,
                      SDL_PIXELFORMAT_BGRA32, bitmap.cells().data(),
                      surface.w * static_cast<int>(sizeof(Colour)));
    return bitmap;
}

}
