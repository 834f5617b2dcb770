#pragma once

#include <span>

#include "../sdl.hpp"
#include "draw_command.hpp"
#include "frame_cache.hpp"

namespace vt::platform {

class TextureRenderer {
public:
    void paint(SDL_Renderer& renderer, std::span<const DrawCommand> commands);
    void forget() { textures_.clear(); }
    std::size_t textures_kept() const { return textures_.size(); }

private:
    void copy(SDL_Renderer& renderer, const DrawCommand& command);

    FrameCache<const Bitmap*, Texture> textures_;
};

}
