#pragma once

#include "voxel_tanks/battle/paint.hpp"
#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/ui/layout.hpp"
#include "voxel_tanks/voxel/library.hpp"
#include "voxel_tanks/voxel/sprite.hpp"

namespace vt::screens {

class Turntable {
public:
    static constexpr int side = 158;

    Turntable(const voxel::Library& library, const ui::Viewport& viewport, battle::Paint paint);

    void turn(battle::Paint paint);
    ui::Element element() const;

private:
    void bake();

    const voxel::Library& library_;
    const ui::Viewport& viewport_;
    battle::Paint paint_;
    Ticks clock_{};
    int scale_ = 0;
    voxel::Sprite tank_;
    voxel::Sprite stand_;
};

}
