#pragma once

#include <vector>

#include "voxel_tanks/scene/sprites.hpp"
#include "voxel_tanks/scene/water.hpp"

namespace vt::scene {

class FieldView {
public:
    FieldView(Sprites& sprites, Land land, const Plot& plot, std::uint32_t salt);

    const Landscape& landscape() const { return ground_.landscape(); }
    bool is_baked() const;

    void show(const Plot& plot);
    void draw_outskirts(ui::DrawList& list, Rect window, const Camera& camera);
    void draw_ground(Stage& stage, float seconds);
    void stand_walls(Stage& stage) const;
    void draw_weather(Stage& stage, float seconds) const;

private:
    struct Patch {
        Rect tiles;
        Picture picture;
        bool stale = true;
    };

    struct Wall {
        voxel::Sprite sprite;
        Spot at;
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
    Picture outskirts_;
};

}
