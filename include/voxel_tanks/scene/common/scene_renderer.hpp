#pragma once

#include <string>
#include <vector>

#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/ui/draw_list.hpp"
#include "voxel_tanks/voxel/bake.hpp"

namespace vt::scene {

inline constexpr float tile_voxels = voxel::voxels_per_tile;
inline constexpr float field_voxels = tile_voxels * field_tiles;

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend Vec3 operator+(Vec3 one, Vec3 other) {
        return {one.x + other.x, one.y + other.y, one.z + other.z};
    }
    friend Vec3 operator-(Vec3 one, Vec3 other) { return one + other * -1; }
    friend Vec3 operator*(Vec3 position, float factor) {
        return {position.x * factor, position.y * factor, position.z * factor};
    }
};

constexpr float in_voxels(Length length) {
    return real(length) * tile_voxels / tile_length;
}

constexpr Vec3 position_of(Point point, float height = 0) {
    return {in_voxels(point.x), in_voxels(point.y), height};
}

constexpr Vec3 towards(Direction direction, float distance) {
    return {real(step_x(direction)) * distance, real(step_y(direction)) * distance};
}

constexpr Vec3 above(float height) {
    return {0, 0, height};
}

Vec3 around(float turns, float distance);

struct Camera {
    Rect view;
    Pixel origin;
    int tile = 0;
    Colour tint = white;
    Pixel shake_offset;

    Camera shaken_by(Vec3 offset) const;
    float pixels(float voxels) const { return voxels * real(tile) / tile_voxels; }
    Pixel project(Vec3 position) const;
    Vec3 position_under(Pixel pixel) const;
};

class SceneRenderer {
public:
    SceneRenderer(ui::DrawList& list, const Camera& camera)
        : list_(list), camera_(camera), lighting_(light_of(camera.tint)) {}

    const Camera& camera() const { return camera_; }

    void draw_decal(const voxel::Sprite& sprite, Vec3 at, float opacity = 1, Colour tint = white);
    void draw_sorted(const voxel::Sprite& sprite, Vec3 at, float southern_edge);
    void flush_sorted();

    void clear(Rect pixels);
    void draw_tiles(const Picture& picture, Rect tiles);
    void draw_ground_picture(const Picture& picture, Vec3 centre, float opacity = 1);
    void draw_glow(const Picture& glow, Vec3 centre, float radius, Colour colour, float strength);
    void draw_rect(Vec3 centre, float width, float depth, Colour colour);
    void draw_cube(Vec3 centre, float side, Colour colour);
    void draw_dotted_ring(Vec3 centre, float radius, float spacing, float dot, Colour colour,
                          float turns = 0);
    void draw_badge(std::string text, Vec3 centre, Colour ink, Colour face);
    void draw_text(std::string text, Vec3 centre, float height, Colour colour, float opacity = 1);

private:
    struct SortedImage {
        float southern_edge;
        ui::Image image;
    };

    ui::Image image_of(const voxel::Sprite& sprite, Vec3 at) const;
    Rect box_around(Vec3 centre, float width, float depth) const;
    void add(ui::Image image);

    ui::DrawList& list_;
    Camera camera_;
    Light lighting_;
    std::vector<SortedImage> sorted_;
};

}
