#pragma once

#include <memory>
#include <tuple>
#include <vector>

#include "voxel_tanks/core/graphics/raster.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

inline constexpr int occlusion_reach = 7;

enum class Surface : std::uint8_t { land, water, road };

struct Column {
    Colour top_colour;
    Colour side_colour;
    std::int8_t top = 0;
    std::int8_t bottom = 0;
    Surface surface = Surface::land;

    friend bool operator==(const Column&, const Column&) = default;
};

struct HeightMap {
    explicit HeightMap(Rect columns, Column everywhere = {})
        : area(columns), rows(columns.height, std::vector<Column>(columns.width, everywhere)) {}

    Column& at(int x, int y) { return rows[y - area.y][x - area.x]; }
    const Column& at(int x, int y) const { return rows[y - area.y][x - area.x]; }

    Rect area;
    std::vector<std::vector<Column>> rows;
};

struct Placement {
    const Model* model = nullptr;
    int x = 0;
    int y = 0;
    int z = 0;
    bool hides_sprites = false;

    static Placement centred(const Model& model, Pixel centre, int height, bool hides_sprites = false) {
        return {&model, centre.x - model.width() / 2, centre.y - model.depth() / 2, height, hides_sprites};
    }

    friend auto operator<=>(const Placement&, const Placement&) = default;

    Box box() const { return {{x, y, model->width(), model->depth()}, z, z + model->height()}; }
};

struct Haze {
    Colour colour;
    float most = 0;
    Rect clear_area;
    float distance = 1;
};

struct Lighting {
    Light sun{0.46F, 0.41F, 0.28F};
    Light sky{0.60F, 0.64F, 0.76F};
    bool lamps_burn = false;
    Haze haze;
};

struct Diorama {
    int floor = 0;
    std::shared_ptr<const HeightMap> ground;
    std::vector<Placement> placements;
    Lighting lighting;

    Box bounds() const;
};

struct PlacedLamp {
    Lamp lamp;
    Rect housing;

    Rect lit_columns() const {
        return Rect{floored(lamp.at.x), floored(lamp.at.y), 1, 1}.inset(-lamp.reach - voxels_per_tile / 2);
    }
};

std::vector<PlacedLamp> lamps_in(const Diorama& diorama);
std::vector<Box> relit_between(const Diorama& before, const Diorama& after);

}
