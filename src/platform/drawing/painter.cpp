#include "voxel_tanks/platform/painter.hpp"

#include "draw_command_builder.hpp"

namespace vt::platform {

struct Painter::Implementation {
    Implementation(SDL_Renderer& renderer, const std::filesystem::path& assets) : builder(renderer, assets) {}
    DrawCommandBuilder builder;
    DirtyRectRenderer dirty_rects;
};

Painter::Painter(const Window& window, const std::filesystem::path& assets)
    : window_(window), implementation_(std::make_unique<Implementation>(window.renderer(), assets)) {}

Painter::~Painter() = default;

void Painter::paint(const ui::DrawList& list) {
    const ui::Viewport viewport = window_.viewport();
    if (std::exchange(painted_size_, viewport.size) != viewport.size) invalidate();
    const std::span<const DrawCommand> commands =
        implementation_->builder.commands_for(list, viewport.whole());
    if (window_.uses_software_renderer())
        implementation_->dirty_rects.repaint_changed_cells(window_.renderer(), viewport.size, commands);
    else
        for (const DrawCommand& command : commands) execute(window_.renderer(), command, viewport.whole());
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
    implementation_->builder.forget_textures();
    invalidate();
}

std::size_t Painter::textures_kept() const {
    return implementation_->builder.textures_kept();
}

Typesetter& Painter::typesetter() {
    return implementation_->builder.typesetter();
}

}
