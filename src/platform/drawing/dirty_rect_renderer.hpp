#pragma once

#include <span>
#include <vector>

#include "../sdl.hpp"
#include "draw_command.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::platform {

class DirtyRectRenderer {
public:
    void repaint_changed_cells(SDL_Renderer& renderer, Size size, std::span<const DrawCommand> commands);
    void forget();

private:
    void sort_into_cells(std::span<const DrawCommand> commands);
    void find_changed_runs(int row, Size size);
    void repaint_runs(SDL_Renderer& renderer, int row);

    Raster<Seed> painted_;
    Raster<Seed> wanted_;
    std::vector<std::vector<const DrawCommand*>> commands_by_row_;
    std::vector<Rect> runs_;
    Texture strip_;
};

}
