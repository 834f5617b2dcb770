#include "dirty_rect_renderer.hpp"

#include <bit>

namespace vt::platform {
namespace {

constexpr int cell_side = 32;

Seed packed(int high, int low) {
    return Seed{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

Seed hash_of(const DrawCommand& command) {
    return hash_combine(command.texture_serial << 32U | std::bit_cast<std::uint32_t>(command.colour),
                        packed(command.box.x, command.box.y), packed(command.box.width, command.box.height),
                        packed(command.texture_corner.x, command.texture_corner.y));
}

int cells_to_cover(int pixels) {
    return (pixels + cell_side - 1) / cell_side;
}

}

void execute(SDL_Renderer& renderer, const DrawCommand& command, Rect within) {
    const Rect box = overlap(command.box, within);
    const SDL_Rect target = sdl_rect(box);
    const Colour colour = command.colour;
    if (command.texture == nullptr) {
        SDL_SetRenderDrawBlendMode(&renderer,
                                   colour.alpha == opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(&renderer, colour.red, colour.green, colour.blue, colour.alpha);
        SDL_RenderFillRect(&renderer, &target);
        return;
    }
    const SDL_Rect source = sdl_rect(box.shifted(Pixel{} - command.texture_corner));
    SDL_SetTextureAlphaMod(command.texture, colour.alpha);
    SDL_RenderCopy(&renderer, command.texture, &source, &target);
}

void DirtyRectRenderer::repaint_changed_cells(SDL_Renderer& renderer, Size size,
                                              std::span<const DrawCommand> commands) {
    wanted_ = Raster<Seed>({cells_to_cover(size.width), cells_to_cover(size.height)}, 1);
    if (painted_.size() != wanted_.size()) painted_ = Raster<Seed>(wanted_.size());
    sort_into_cells(commands);
    for (int row = 0; row < wanted_.height(); ++row) {
        for (int column = 0; column < wanted_.width(); ++column) {
            const int first = column;
            while (column < wanted_.width() && wanted_.at(column, row) != painted_.at(column, row)) ++column;
            if (column > first) repaint(renderer, row, first, column);
        }
    }
    std::swap(painted_, wanted_);
}

void DirtyRectRenderer::sort_into_cells(std::span<const DrawCommand> commands) {
    commands_by_row_.resize(wanted_.height());
    for (auto& row : commands_by_row_) row.clear();
    for (const DrawCommand& command : commands) {
        const Seed hash = hash_of(command);
        for (int row = command.box.y / cell_side; row < cells_to_cover(command.box.bottom()); ++row) {
            commands_by_row_[row].push_back(&command);
            for (int column = command.box.x / cell_side; column < cells_to_cover(command.box.right());
                 ++column)
                wanted_.at(column, row) = wanted_.at(column, row) * golden_gamma + hash;
        }
    }
}

void DirtyRectRenderer::repaint(SDL_Renderer& renderer, int row, int first_column, int end_column) const {
    const Rect run{first_column * cell_side, row * cell_side, (end_column - first_column) * cell_side,
                   cell_side};
    for (const DrawCommand* command : commands_by_row_[row])
        if (command->box.meets(run)) execute(renderer, *command, run);
}

}
