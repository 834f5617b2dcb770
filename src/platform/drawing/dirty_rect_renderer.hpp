#pragma once

#include <span>
#include <vector>

#include "../sdl.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::platform {

struct DrawCommand {
    Rect box;
    Pixel texture_corner;
    SDL_Texture* texture = nullptr;
    Seed texture_serial = 0;
    Colour colour;
};

void execute(SDL_Renderer& renderer, const DrawCommand& command, Rect within);

class DirtyRectRenderer {
public:
    void repaint_changed_cells(SDL_Renderer& renderer, Size size, std::span<const DrawCommand> commands);
    void forget() { painted_ = {}; }

private:
    void sort_into_cells(std::span<const DrawCommand> commands);
    void repaint(SDL_Renderer& renderer, int row, int first_column, int end_column) const;

    Raster<Seed> painted_;
    Raster<Seed> wanted_;
    std::vector<std::vector<const DrawCommand*>> commands_by_row_;
};

}
