#pragma once

#include <string>
#include <vector>

#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/ui/draw_list.hpp"
#include "voxel_tanks/voxel/bake.hpp"

namespace vt::scene {

inline constexpr float tile_voxels = voxel::voxels_per_tile;
inline constexpr float field_voxels = tile_voxels * field_tiles;

struct Spot {
    float x = 0;
    float y = 0;
    float z = 0;

    friend Spot operator+(Spot one, Spot other) {
        return {one.x + other.x, one.y + other.y, one.z + other.z};
    }
    friend Spot operator-(Spot one, Spot other) { return one + other * -1; }
    friend Spot operator*(Spot spot, float factor) {
        return {spot.x * factor, spot.y * factor, spot.z * factor};
    }
};

constexpr float in_voxels(Length length) {
    return real(length) * tile_voxels / tile_length;
}

constexpr Spot spot_of(Point point, float height = 0) {
    return {in_voxels(point.x), in_voxels(point.y), height};
}

constexpr Spot towards(Direction direction, float distance) {
    return {real(step_x(direction)) * distance, real(step_y(direction)) * distance};
}

constexpr Spot above(float height) {
    return {0, 0, height};
}

Spot around(float turns, float distance);

struct Camera {
    Rect view;
    Pixel origin;
    int tile = 0;
    Colour tint = white;
    Pixel jolt;

    Camera jolted_by(Spot offset) const;
    float pixels(float voxels) const { return voxels * real(tile) / tile_voxels; }
    Pixel project(Spot spot) const;
    Spot spot_under(Pixel pixel) const;
};

class Stage {
public:
    Stage(ui::DrawList& list, const Camera& camera)
        : list_(list), camera_(camera), lighting_(light_of(camera.tint)) {}

    const Camera& camera() const { return camera_; }

    void lay(const voxel::Sprite& sprite, Spot at, float opacity = 1, Colour tint = white);
    void stand(const voxel::Sprite& sprite, Spot at, float southern_edge);
    void draw_standing();

    void blank(Rect pixels);
    void cover(const Picture& picture, Rect tiles);
    void spread(const Picture& picture, Spot centre, float opacity = 1);
    void shine(const Picture& glow, Spot centre, float radius, Colour colour, float strength);
    void dab(Spot centre, float width, float depth, Colour colour);
    void cube(Spot centre, float side, Colour colour);
    void dotted_ring(Spot centre, float radius, float spacing, float dot, Colour colour, float turns = 0);
    void badge(std::string text, Spot centre, Colour ink, Colour face);
    void write(std::string text, Spot centre, float height, Colour colour, float opacity = 1);

private:
    struct Standing {
        float southern_edge;
        ui::Image image;
    };

    ui::Image image_of(const voxel::Sprite& sprite, Spot at) const;
    Rect box_around(Spot centre, float width, float depth) const;
    void add(ui::Image image);

    ui::DrawList& list_;
    Camera camera_;
    Light lighting_;
    std::vector<Standing> standing_;
};

}
