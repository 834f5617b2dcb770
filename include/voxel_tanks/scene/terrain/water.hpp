#pragma once

#include <vector>

#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/scene/terrain/ground.hpp"

namespace vt::scene {

class Water {
public:
    explicit Water(const Ground& ground);

    void draw(SceneRenderer& renderer, float seconds) const;

private:
    struct Glint {
        Vec3 at;
        float phase;
    };

    void add_glints(const Ground& ground, Tile tile);

    Colour colour_;
    std::vector<Glint> ripples_;
    std::vector<Glint> surf_;
};

}
