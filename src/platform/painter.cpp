#include "voxel_tanks/platform/painter.hpp"

#include "stroke_maker.hpp"

namespace vt::platform {

struct Painter::Brushes {
    Brushes(SDL_Renderer& renderer, const std::filesystem::path& assets) : maker(renderer, assets) {}
    StrokeMaker maker;
    Retoucher retoucher;
};

Painter::Painter(const Window& window, const std::filesystem::path& assets)
    : window_(window), brushes_(std::make_unique<Brushes>(window.renderer(), assets)) {}

Painter::~Painter() = default;

void Painter::paint(const ui::DrawList& list) {
    const ui::Viewport viewport = window_.viewport();
    if (std::exchange(painted_size_, viewport.size) != viewport.size) forget_picture();
    const std::span<const Stroke> strokes = brushes_->maker.strokes_for(list, viewport.whole());
    if (window_.keeps_its_picture())
        brushes_->retoucher.paint_what_changed(window_.renderer(), viewport.size, strokes);
    else
        for (const Stroke& stroke : strokes) paint_stroke(window_.renderer(), stroke, viewport.whole());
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

void Painter::forget_picture() {
    brushes_->retoucher.forget();
}

void Painter::forget_textures() {
    brushes_->maker.forget_textures();
    forget_picture();
}

std::size_t Painter::textures_kept() const {
    return brushes_->maker.textures_kept();
}

Typesetter& Painter::typesetter() {
    return brushes_->maker.typesetter();
}

}
