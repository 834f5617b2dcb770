#include "texture_renderer.hpp"

namespace vt::platform {
namespace {

constexpr std::array blend_modes{SDL_BLENDMODE_BLEND, SDL_BLENDMODE_ADD, SDL_BLENDMODE_NONE};

void fill_box(SDL_Renderer& renderer, const DrawCommand& command) {
    const SDL_Rect target = sdl_rect(command.box);
    const Colour colour = command.colour;
    SDL_SetRenderDrawBlendMode(&renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&renderer, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRect(&renderer, &target);
}

Texture uploaded(SDL_Renderer& renderer, const Bitmap& bitmap) {
    Texture texture(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC,
                                      bitmap.width(), bitmap.height()));
    if (!texture) fail("make a texture");
    SDL_UpdateTexture(texture.get(), nullptr, bitmap.cells().data(),
                      bitmap.width() * static_cast<int>(sizeof(Colour)));
    return texture;
}

}

void TextureRenderer::paint(SDL_Renderer& renderer, std::span<const DrawCommand> commands) {
    textures_.drop_unused_for(frames_kept_unused);
    for (const DrawCommand& command : commands) {
        if (command.picture)
            copy(renderer, command);
        else
            fill_box(renderer, command);
    }
}

void TextureRenderer::copy(SDL_Renderer& renderer, const DrawCommand& command) {
    const Texture& texture = textures_.get(
        command.picture.get(), [&] { return uploaded(renderer, *command.picture); }, command.picture);
    const SDL_Rect source = sdl_rect(command.box.shifted(Pixel{} - command.picture_corner));
    const SDL_Rect target = sdl_rect(command.box);
    SDL_SetTextureBlendMode(texture.get(), blend_modes[index_of(command.blend)]);
    SDL_SetTextureColorMod(texture.get(), command.colour.red, command.colour.green, command.colour.blue);
    SDL_SetTextureAlphaMod(texture.get(), command.colour.alpha);
    SDL_RenderCopy(&renderer, texture.get(), &source, &target);
}

}
