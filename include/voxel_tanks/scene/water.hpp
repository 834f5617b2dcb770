#pragma once

#include <vector>

#include "voxel_tanks/scene/ground.hpp"
#include "voxel_tanks/scene/stage.hpp"

namespace vt::scene {

class Water {
public:
    explicit Water(const Ground& ground);

    void draw(Stage& stage, float seconds) const;

private:
    struct Glint {
        Spot at;
        float phase;
    };

    void add_glints(const Ground& ground, Tile tile);

    Colour colour_;
    std::vector<Glint> ripples_;
    std::vector<Glint> surf_;
};

}
