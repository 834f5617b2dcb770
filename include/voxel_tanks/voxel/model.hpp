#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "voxel_tanks/core/graphics/colour.hpp"
#include "voxel_tanks/voxel/projection.hpp"

namespace vt::voxel {

inline constexpr char air = '.';
inline constexpr int tallest_model = 64;

using Layers = std::uint64_t;

template <class Visit>
void for_each_layer(Layers layers, Visit visit) {
    for (; layers != 0; layers &= layers - 1) visit(std::countr_zero(layers));
}

struct Material {
    Colour colour;
    bool glows = false;
};

struct Lamp {
    Vec3 at;
    Colour colour;
    int reach = 0;
};

class Model {
public:
    Model(int width, int depth, int height)
        : width_(width),
          depth_(depth),
          height_(height),
          cells_(static_cast<std::size_t>(width) * depth * height, air),
          columns_(static_cast<std::size_t>(width) * depth) {}

    int width() const { return width_; }
    int depth() const { return depth_; }
    int height() const { return height_; }

    bool holds(int x, int y, int z) const {
        return x >= 0 && y >= 0 && z >= 0 && x < width_ && y < depth_ && z < height_;
    }
    char at(int x, int y, int z) const { return holds(x, y, z) ? cells_[offset(x, y, z)] : air; }
    bool is_filled(int x, int y, int z) const { return at(x, y, z) != air; }
    Layers column(int x, int y) const { return columns_[offset(x, y, 0)]; }
    int top_at(int x, int y) const { return tallest_model - std::countl_zero(column(x, y)); }

    void put(int x, int y, int z, char symbol) {
        cells_[offset(x, y, z)] = symbol;
        Layers& layers = columns_[offset(x, y, 0)];
        layers = symbol == air ? layers & ~(Layers{1} << z) : layers | Layers{1} << z;
    }

    const Material& material(char symbol) const { return palette_[static_cast<unsigned char>(symbol)]; }
    bool defines(char symbol) const { return material(symbol).colour.alpha > 0; }
    void define(char symbol, Material material) { palette_[static_cast<unsigned char>(symbol)] = material; }

    const std::optional<Lamp>& lamp() const { return lamp_; }
    void set_lamp(Lamp lamp) { lamp_ = lamp; }

    template <class Visit>
    void for_each_voxel(Visit visit) const {
        for (int y = 0; y < depth_; ++y)
            for (int x = 0; x < width_; ++x)
                for_each_layer(column(x, y),
                               [&](int z) { visit(x, y, z, material(cells_[offset(x, y, z)])); });
    }

private:
    int offset(int x, int y, int z) const { return (z * depth_ + y) * width_ + x; }

    int width_;
    int depth_;
    int height_;
    std::vector<char> cells_;
    std::vector<Layers> columns_;
    std::array<Material, 256> palette_{};
    std::optional<Lamp> lamp_;
};

}
