#pragma once

#include "voxel_tanks/voxel/diorama.hpp"

namespace vt::voxel {

struct Cell {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr Cell operator+(Cell one, Cell other) {
        return {one.x + other.x, one.y + other.y, one.z + other.z};
    }
    friend constexpr Cell operator*(Cell cell, int factor) {
        return {cell.x * factor, cell.y * factor, cell.z * factor};
    }
};

constexpr Vec3 corner_of(Cell cell) {
    return {real(cell.x), real(cell.y), real(cell.z)};
}

class Volume {
public:
    Volume(const Diorama& diorama, Rect lit_columns, Vec2 shadow_step);

    int floor() const { return floor_; }
    Layers solid(int x, int y) const { return solid_.at(x - area_.x, y - area_.y); }
    Layers layers_of(const Column& column) const;
    Layers layers_of(const Placement& placement, int x, int y) const;
    bool is_solid(Cell cell) const { return has(solid(cell.x, cell.y), cell.z); }
    bool is_shaded(Cell cell) const {
        return has(shaded_.at(cell.x - lit_area_.x, cell.y - lit_area_.y), cell.z);
    }
    const std::vector<PlacedLamp>& lamps() const { return lamps_; }

private:
    bool has(Layers layers, int z) const {
        const auto layer = static_cast<unsigned>(z - floor_);
        return layer < tallest_model && (layers >> layer & 1U) != 0;
    }

    void fill(const Diorama& diorama);
    int relief() const;
    void cast_shadows(Vec2 shadow_step, int height);

    int floor_;
    Rect lit_area_;
    Rect area_;
    std::vector<PlacedLamp> lamps_;
    Raster<Layers> solid_;
    Raster<Layers> shaded_;
};

}
