#pragma once

#include <vector>

#include "voxel_tanks/scene/common/sprites.hpp"
#include "voxel_tanks/scene/terrain/water.hpp"

namespace vt::scene {

class FieldView {
public:
    FieldView(Sprites& sprites, Biome biome, const TerrainLayout& layout, std::uint32_t salt);

    const Landscape& landscape() const { return ground_.landscape(); }
    bool is_baked() const;

    void show(const TerrainLayout& layout);
    void draw_surroundings(ui::DrawList& list, Rect window, const Camera& camera);
    void draw_ground(SceneRenderer& renderer, float seconds);
    void draw_walls(SceneRenderer& renderer) const;
    void draw_weather(SceneRenderer& renderer, float seconds) const;

private:
    struct Patch {
        Rect tiles;
        Picture picture;
        bool stale = true;
    };

    struct Wall {
        voxel::Sprite sprite;
        Vec3 at;
        float southern_edge;
    };

    std::vector<Pixel> build_walls();
    bool covers_the_field() const { return patches_.back().picture != nullptr; }
    void build_walls_and_lamps();
    void mark_stale_around(Tile tile, int reach);
    void bake_stale_patches();

    Sprites& sprites_;
    Ground ground_;
    Water water_;
    std::vector<Patch> patches_;
    std::size_t next_patch_ = 0;
    std::vector<Wall> walls_;
    Picture surroundings_;
};

}
