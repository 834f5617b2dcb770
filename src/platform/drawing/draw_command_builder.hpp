#pragma once

#include <tuple>

#include "dirty_rect_renderer.hpp"
#include "texture_cache.hpp"
#include "voxel_tanks/platform/typesetter.hpp"

namespace vt::platform {

class DrawCommandBuilder {
public:
    DrawCommandBuilder(SDL_Renderer& renderer, const std::filesystem::path& assets);

    std::span<const DrawCommand> commands_for(const ui::DrawList& list, Rect window);
    void forget_textures();
    std::size_t textures_kept() const { return images_.size() + texts_.size() + icons_.size(); }
    Typesetter& typesetter() { return typesetter_; }

private:
    void add(const ui::Fill& fill);
    void add(const ui::Image& image);
    void add(const ui::Text& text);
    void add(const ui::Icon& icon);
    void add(const ui::Clip& clip);
    void add_copy(const CachedTexture& cached, Pixel corner, float opacity);
    CachedTexture upload(const Bitmap& bitmap);
    Bitmap rasterised(ui::Symbol symbol, int side) const;

    SDL_Renderer& renderer_;
    Typesetter typesetter_;
    std::vector<std::string> icon_sources_;
    TextureCache<std::tuple<const Bitmap*, Size, Colour>> images_;
    TextureCache<std::tuple<std::string, Size, int, Colour, Colour, ui::Align, bool, bool, ui::Typeface>>
        texts_;
    TextureCache<std::tuple<ui::Symbol, int, Colour>> icons_;
    Seed uploads_ = 0;
    Rect window_;
    Rect clip_;
    std::vector<DrawCommand> commands_;
};

}
