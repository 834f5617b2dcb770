#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "voxel_tanks/core/graphics/colour.hpp"
#include "voxel_tanks/core/graphics/pixels.hpp"

namespace vt {

template <class Cell>
class Raster {
public:
    Raster() = default;
    explicit Raster(Size size, Cell everywhere = {})
        : size_(size), cells_(static_cast<std::size_t>(size.width) * size.height, everywhere) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool holds(int x, int y) const { return x >= 0 && y >= 0 && x < size_.width && y < size_.height; }

    Cell& at(int x, int y) { return cells_[y * size_.width + x]; }
    const Cell& at(int x, int y) const { return cells_[y * size_.width + x]; }

    std::span<Cell> cells() { return cells_; }
    std::span<const Cell> cells() const { return cells_; }
    std::span<Cell> row(int y) { return {&at(0, y), static_cast<std::size_t>(size_.width)}; }
    std::span<const Cell> row(int y) const { return {&at(0, y), static_cast<std::size_t>(size_.width)}; }

    friend bool operator==(const Raster&, const Raster&) = default;

private:
    Size size_;
    std::vector<Cell> cells_;
};

using Bitmap = Raster<Colour>;
using Picture = std::shared_ptr<const Bitmap>;

inline Picture picture_of(Bitmap bitmap) {
    return std::make_shared<const Bitmap>(std::move(bitmap));
}

inline bool is_opaque(const Bitmap& bitmap) {
    return std::ranges::all_of(bitmap.cells(), [](Colour colour) { return colour.alpha == opaque; });
}

}
