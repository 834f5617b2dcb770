#include "voxel_tanks/platform/painter.hpp"

#include "dirty_rect_renderer.hpp"
#include "draw_command_builder.hpp"
#include "texture_renderer.hpp"

namespace vt::platform {

struct Painter::Implementation {
    explicit Implementation(const std::filesystem::path& assets) : builder(assets) {}
    DrawCommandBuilder builder;
    DirtyRectRenderer dirty_rects;
    TextureRenderer textures;
};

Painter::Painter(const Window& window, const std::filesystem::path& assets)
    : window_(window), implementation_(std::make_unique<Implementation>(assets)) {}

Painter::~Painter() = default;

void Painter::paint(const ui::DrawList& list) {
    const ui::Viewport viewport = window_.viewport();
    if (std::exchange(painted_size_, viewport.size) != viewport.size) invalidate();
    const std::span<const DrawCommand> commands =
        implementation_->builder.commands_for(list, viewport.whole());
    if (window_.uses_software_renderer())
        implementation_->dirty_rects.repaint_changed_cells(window_.renderer(), viewport.size, commands);
    else
        implementation_->textures.paint(window_.renderer(), commands);
}

Bitmap Painter::snapshot() const {
    Bitmap bitmap(painted_size_);
    SDL_RenderReadPixels(&window_.renderer(), nullptr, SDL_PIXELFORMAT_BGRA32, bitmap.cells().data(),
                         bitmap.width() * static_cast<int>(sizeof(Colour)));
    return bitmap;
}

void Painter::present() {
    SDL_RenderPresent(&window_.renderer());
}

void Painter::invalidate() {
    implementation_->dirty_rects.forget();
}

void Painter::forget_textures() {
    implementation_->textures.forget();
    invalidate();
}

std::size_t Painter::pictures_kept() const {
    return implementation_->builder.pictures_kept() + implementation_->textures.textures_kept();
}

Typesetter& Painter::typesetter() {
    return implementation_->builder.typesetter();
}

}
