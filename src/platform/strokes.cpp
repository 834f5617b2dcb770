#include "strokes.hpp"

#include <bit>

namespace vt::platform {
namespace {

constexpr int cell_side = 32;

Seed packed(int high, int low) {
    return Seed{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

Seed fingerprint(const Stroke& stroke) {
    return derived(stroke.texture_serial << 32U | std::bit_cast<std::uint32_t>(stroke.colour),
                   packed(stroke.box.x, stroke.box.y), packed(stroke.box.width, stroke.box.height),
                   packed(stroke.texture_corner.x, stroke.texture_corner.y));
}

int cells_to_cover(int pixels) {
    return (pixels + cell_side - 1) / cell_side;
}

}

void paint_stroke(SDL_Renderer& renderer, const Stroke& stroke, Rect within) {
    const Rect box = overlap(stroke.box, within);
    const SDL_Rect target = sdl_rect(box);
    const Colour colour = stroke.colour;
    if (stroke.texture == nullptr) {
        SDL_SetRenderDrawBlendMode(&renderer,
                                   colour.alpha == opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(&renderer, colour.red, colour.green, colour.blue, colour.alpha);
        SDL_RenderFillRect(&renderer, &target);
        return;
    }
    const SDL_Rect source = sdl_rect(box.shifted(Pixel{} - stroke.texture_corner));
    SDL_SetTextureAlphaMod(stroke.texture, colour.alpha);
    SDL_RenderCopy(&renderer, stroke.texture, &source, &target);
}

void Retoucher::paint_what_changed(SDL_Renderer& renderer, Size size, std::span<const Stroke> strokes) {
    wanted_ = Raster<Seed>({cells_to_cover(size.width), cells_to_cover(size.height)}, 1);
    if (painted_.size() != wanted_.size()) painted_ = Raster<Seed>(wanted_.size());
    sort_into_cells(strokes);
    for (int row = 0; row < wanted_.height(); ++row) {
        for (int column = 0; column < wanted_.width(); ++column) {
            const int first = column;
            while (column < wanted_.width() && wanted_.at(column, row) != painted_.at(column, row)) ++column;
            if (column > first) repaint(renderer, row, first, column);
        }
    }
    std::swap(painted_, wanted_);
}

void Retoucher::sort_into_cells(std::span<const Stroke> strokes) {
    strokes_by_row_.resize(wanted_.height());
    for (auto& row : strokes_by_row_) row.clear();
    for (const Stroke& stroke : strokes) {
        const Seed mark = fingerprint(stroke);
        for (int row = stroke.box.y / cell_side; row < cells_to_cover(stroke.box.bottom()); ++row) {
            strokes_by_row_[row].push_back(&stroke);
            for (int column = stroke.box.x / cell_side; column < cells_to_cover(stroke.box.right()); ++column)
                wanted_.at(column, row) = wanted_.at(column, row) * golden_gamma + mark;
        }
    }
}

void Retoucher::repaint(SDL_Renderer& renderer, int row, int first_column, int end_column) const {
    const Rect run{first_column * cell_side, row * cell_side, (end_column - first_column) * cell_side,
                   cell_side};
    for (const Stroke* stroke : strokes_by_row_[row])
        if (stroke->box.meets(run)) paint_stroke(renderer, *stroke, run);
}

}
