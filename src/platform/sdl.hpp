#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include <SDL.h>

#include "voxel_tanks/core/graphics/raster.hpp"
#include "voxel_tanks/platform/system.hpp"

namespace vt::platform {

template <auto Destroy>
struct Release {
    void operator()(auto* handle) const { Destroy(handle); }
};

using Surface = std::unique_ptr<SDL_Surface, Release<SDL_FreeSurface>>;
using Texture = std::unique_ptr<SDL_Texture, Release<SDL_DestroyTexture>>;

[[noreturn]] void fail(std::string_view doing);
std::string read_asset(const std::filesystem::path& file);
SDL_RWops* stream_of(const std::string& bytes);

Bitmap bitmap_of(SDL_Surface& surface);

inline SDL_Rect sdl_rect(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

}
