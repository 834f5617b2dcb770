#pragma once

#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/ui/form.hpp"
#include "voxel_tanks/voxel/bake.hpp"

namespace vt::screens {

class Turntable {
public:
    static constexpr int side = 158;

    Turntable(const Context& context, battle::Paint paint);

    void turn(battle::Paint paint);
    void add_to(ui::Form& form, Rect window) const;

private:
    void bake();

    const Context& context_;
    battle::Paint paint_;
    Ticks clock_{};
    int scale_ = 0;
    voxel::Sprite tank_;
    voxel::Sprite stand_;
};

}
