#pragma once

#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/scene/common/emitters.hpp"
#include "voxel_tanks/scene/diorama/diorama_view.hpp"
#include "voxel_tanks/scene/terrain/landscape.hpp"

namespace vt::scene {

class TitleScene {
public:
    TitleScene(Sprites& sprites, const EffectPresets& presets);

    void tick(Paint paint, bool full_motion);
    void draw(ui::DrawList& list, Rect window, Rect stage, float between_ticks);

private:
    Ticks time_in_duel() const;
    battle::TankKind enemy_kind() const;
    void play_duel();
    void draw_hero(ModelRenderer& renderer) const;
    void draw_enemy(ModelRenderer& renderer) const;
    void draw_shell(ModelRenderer& renderer) const;

    Sprites& sprites_;
    const EffectPresets& presets_;
    Landscape meadow_;
    DioramaView island_;
    Effects effects_{.random = Random(1)};
    Paint paint_ = Paint::cyan;
    bool full_motion_ = true;
    Ticks clock_{};
    int frames_shown_ = 0;
};

}
