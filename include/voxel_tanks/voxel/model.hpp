#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "voxel_tanks/core/graphics/colour.hpp"

namespace vt::voxel {

inline constexpr char air = '.';

struct Material {
    Colour colour;
    bool glows = false;
};

class Model {
public:
    Model(int width, int depth, int height)
        : width_(width),
          depth_(depth),
          height_(height),
          cells_(static_cast<std::size_t>(width) * depth * height, air) {}

    int width() const { return width_; }
    int depth() const { return depth_; }
    int height() const { return height_; }

    char at(int x, int y, int z) const {
        const bool inside = x >= 0 && y >= 0 && z >= 0 && x < width_ && y < depth_ && z < height_;
        return inside ? cells_[offset(x, y, z)] : air;
    }
    bool is_filled(int x, int y, int z) const { return at(x, y, z) != air; }
    int top_at(int x, int y) const {
        int top = height_;
        while (top > 0 && !is_filled(x, y, top - 1)) --top;
        return top;
    }
    void put(int x, int y, int z, char symbol) { cells_[offset(x, y, z)] = symbol; }

    const Material& material(char symbol) const { return palette_[static_cast<unsigned char>(symbol)]; }
    void define(char symbol, Material material) { palette_[static_cast<unsigned char>(symbol)] = material; }

    template <class Visit>
    void for_each_voxel(Visit visit) const {
        for (int z = 0; z < height_; ++z)
            for (int y = 0; y < depth_; ++y)
                for (int x = 0; x < width_; ++x)
                    if (const char symbol = cells_[offset(x, y, z)]; symbol != air)
                        visit(x, y, z, material(symbol));
    }

private:
    int offset(int x, int y, int z) const { return (z * depth_ + y) * width_ + x; }

    int width_;
    int depth_;
    int height_;
    std::vector<char> cells_;
    std::array<Material, 256> palette_{};
};

Model parse_model(std::string_view text);

using Palette = std::map<std::string, Colour, std::less<>>;

struct Library {
    std::map<std::string, Model, std::less<>> models;
    std::map<std::string, Palette, std::less<>> palettes;

    const Model& model(std::string_view name) const;
    std::vector<const Model*> variants(std::string_view name) const;
    Colour colour(std::string_view palette, std::string_view name) const;
};

}
