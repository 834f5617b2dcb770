#include "dirty_rect_renderer.hpp"

#include <bit>

#include "compositing.hpp"

namespace vt::platform {
namespace {

constexpr Size dirty_cell{32, 16};

Seed packed(int high, int low) {
    return Seed{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

Seed hash_of(const DrawCommand& command) {
    return hash_combine(Seed{std::hash<Picture>{}(command.picture)},
                        packed(std::bit_cast<int>(command.colour), static_cast<int>(command.blend)),
                        packed(command.box.x, command.box.y), packed(command.box.width, command.box.height),
                        packed(command.picture_corner.x, command.picture_corner.y));
}

Size cells_to_cover(int width, int height) {
    return {(width + dirty_cell.width - 1) / dirty_cell.width,
            (height + dirty_cell.height - 1) / dirty_cell.height};
}

Texture strip_texture(SDL_Renderer& renderer, int width) {
    // SDL copies rows whole only from a format that has no alpha, as the window's has none.
    constexpr Uint32 format =
        SDL_BYTEORDER == SDL_LIL_ENDIAN ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_BGRX8888;
    Texture texture(
        SDL_CreateTexture(&renderer, format, SDL_TEXTUREACCESS_STREAMING, width, dirty_cell.height));
    if (!texture) fail("make a texture");
    return texture;
}

}

void DirtyRectRenderer::repaint_changed_cells(SDL_Renderer& renderer, Size size,
                                              std::span<const DrawCommand> commands) {
    if (const Size cells = cells_to_cover(size.width, size.height); painted_.size() != cells) {
        painted_ = wanted_ = Raster<Seed>(cells);
        strip_ = strip_texture(renderer, cells.width * dirty_cell.width);
    }
    sort_into_cells(commands);
    for (int row = 0; row < wanted_.height(); ++row) {
        find_changed_runs(row, size);
        if (!runs_.empty()) repaint_runs(renderer, row);
    }
    std::swap(painted_, wanted_);
}

void DirtyRectRenderer::forget() {
    painted_ = {};
    strip_.reset();
}

void DirtyRectRenderer::sort_into_cells(std::span<const DrawCommand> commands) {
    std::ranges::fill(wanted_.cells(), 1);
    commands_by_row_.resize(wanted_.height());
    for (auto& row : commands_by_row_) row.clear();
    for (const DrawCommand& command : commands) {
        const Seed hash = hash_of(command);
        const int first_column = command.box.x / dirty_cell.width;
        const Size end = cells_to_cover(command.box.right(), command.box.bottom());
        for (int row = command.box.y / dirty_cell.height; row < end.height; ++row) {
            commands_by_row_[row].push_back(&command);
            for (Seed& wanted : wanted_.row(row).subspan(first_column, end.width - first_column))
                wanted = wanted * golden_gamma + hash;
        }
    }
}

void DirtyRectRenderer::find_changed_runs(int row, Size size) {
    runs_.clear();
    for (int column = 0; column < wanted_.width(); ++column) {
        const int first = column;
        while (column < wanted_.width() && wanted_.at(column, row) != painted_.at(column, row)) ++column;
        if (column > first)
            runs_.push_back(overlap({first * dirty_cell.width, row * dirty_cell.height,
                                     (column - first) * dirty_cell.width, dirty_cell.height},
                                    {0, 0, size.width, size.height}));
    }
}

void DirtyRectRenderer::repaint_runs(SDL_Renderer& renderer, int row) {
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(strip_.get(), nullptr, &pixels, &pitch) != 0) fail("draw");
    const Strip strip{static_cast<Colour*>(pixels), pitch / static_cast<int>(sizeof(Colour)),
                      row * dirty_cell.height};
    for (const DrawCommand* command : commands_by_row_[row])
        for (const Rect run : runs_)
            if (command->box.x < run.right() && run.x < command->box.right()) composite(*command, run, strip);
    SDL_UnlockTexture(strip_.get());
    for (const Rect run : runs_) {
        const SDL_Rect source = sdl_rect(run.shifted({0, -strip.top}));
        const SDL_Rect target = sdl_rect(run);
        SDL_RenderCopy(&renderer, strip_.get(), &source, &target);
    }
}

}
