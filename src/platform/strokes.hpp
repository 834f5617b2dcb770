#pragma once

#include <span>
#include <vector>

#include "sdl.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::platform {

struct Stroke {
    Rect box;
    Pixel texture_corner;
    SDL_Texture* texture = nullptr;
    Seed texture_serial = 0;
    Colour colour;
};

void paint_stroke(SDL_Renderer& renderer, const Stroke& stroke, Rect within);

class Retoucher {
public:
    void paint_what_changed(SDL_Renderer& renderer, Size size, std::span<const Stroke> strokes);
    void forget() { painted_ = {}; }

private:
    void sort_into_cells(std::span<const Stroke> strokes);
    void repaint(SDL_Renderer& renderer, int row, int first_column, int end_column) const;

    Raster<Seed> painted_;
    Raster<Seed> wanted_;
    std::vector<std::vector<const Stroke*>> strokes_by_row_;
};

}
