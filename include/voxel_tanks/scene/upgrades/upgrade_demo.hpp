#pragma once

#include "voxel_tanks/battle/upgrades/demonstration.hpp"
#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::scene {

class UpgradeDemo {
public:
    UpgradeDemo(Sprites& sprites, const EffectPresets& presets, battle::HeldUpgrade upgrade,
                const ViewSettings& view_settings);

    void tick();
    void draw(ui::DrawList& list, Rect box);

private:
    bool is_in_slow_motion() const;
    void restart();
    void draw_fire_button(ui::DrawList& list, const Camera& camera) const;

    battle::HeldUpgrade upgrade_;
    battle::Demonstration battle_;
    BattleScene scene_;
    bool is_between_ticks_ = false;
};

}
