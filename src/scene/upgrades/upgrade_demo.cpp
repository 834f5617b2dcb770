#include "voxel_tanks/scene/upgrades/upgrade_demo.hpp"

#include <algorithm>

#include "voxel_tanks/scene/common/model_renderer.hpp"

namespace vt::scene {
namespace {

using battle::Demonstration;
using battle::demonstration_columns;
using battle::demonstration_corner;
using battle::demonstration_rows;

constexpr Vec3 fire_button_place{demonstration_corner.x * tile_voxels + 14,
                                 (demonstration_corner.y + demonstration_rows) * tile_voxels - 10};
constexpr Vec3 stage_centre{(demonstration_corner.x + demonstration_columns / 2.0F) * tile_voxels,
                            (demonstration_corner.y + demonstration_rows / 2.0F) * tile_voxels, 4};

Camera camera_on_stage(Rect box) {
    Camera camera{box,
                  {},
                  std::max(1, std::min(box.width / (demonstration_columns + 1),
                                       box.height / (demonstration_rows + 1)))};
    camera.origin = box.centre() - camera.project(stage_centre);
    return camera;
}

bool is_about_when_to_fire(battle::Upgrade upgrade) {
    return upgrade >= battle::Upgrade::fuse && upgrade <= battle::Upgrade::patience;
}

}

UpgradeDemo::UpgradeDemo(Sprites& sprites, const EffectPresets& presets, battle::HeldUpgrade upgrade,
                         const ViewSettings& view_settings)
    : upgrade_(upgrade),
      battle_(upgrade),
      scene_(scene_for(sprites, presets, battle_.state(), Demonstration::rules(), Biome::meadow)) {
    scene_.view_settings = view_settings;
    scene_.view_settings.aim_line = true;
    scene_.view_settings.points_out_players = false;
}

void UpgradeDemo::tick() {
    if (!scene_.field.has_picture()) return;
    if (std::exchange(is_between_ticks_, false)) return;
    if (battle_.is_over()) restart();
    const battle::Events events = battle_.step();
    animate(scene_, battle_.state(), events);
    is_between_ticks_ = is_in_slow_motion();
}

void UpgradeDemo::draw(ui::DrawList& list, Rect box) {
    const Camera camera = camera_on_stage(box);
    list.emplace_back(ui::Clip{box});
    scene::draw(list, scene_, battle_.state(), box, camera, is_between_ticks_ ? 0.5F : 1);
    if (is_about_when_to_fire(upgrade_.kind)) draw_fire_button(list, camera);
    list.emplace_back(ui::Clip{});
}

bool UpgradeDemo::is_in_slow_motion() const {
    return !battle_.state().shells.empty();
}

void UpgradeDemo::restart() {
    battle_ = Demonstration(upgrade_);
    cut_to(scene_, battle_.state());
}

void UpgradeDemo::draw_fire_button(ui::DrawList& list, const Camera& camera) const {
    ModelRenderer(list, camera, scene_.sprites)
        .draw_model(battle_.commands().front().fire ? "upgrades/button_pressed" : "upgrades/button",
                    {.finish = SpriteFinish::outlined}, fire_button_place);
}

}
