#include "voxel_tanks/scene/title/title_scene.hpp"

#include "../battle/dimensions.hpp"
#include "../common/effect_drawing.hpp"
#include "../common/sky.hpp"
#include "island.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr Size stage_voxels{158, 132};
constexpr std::array title_clouds{
    Cloud{"things/cloud_1", {-52, -44}, 0.021F}, Cloud{"things/cloud_2", {66, -14}, 0.016F},
    Cloud{"things/cloud_1", {58, 58}, 0.013F}, Cloud{"things/cloud_2", {-56, 62}, 0.018F}};
constexpr float island_drop = 3;
constexpr int island_fade_frames = 8;
constexpr Vec3 hero_place{-26, island_road_y};
constexpr Vec3 enemy_landing{44, -22};
constexpr Vec3 enemy_stop{44, island_road_y};
constexpr float enemy_drop_height = 130;
constexpr Ticks enemy_lands{24};
constexpr Ticks enemy_starts{44};
constexpr Ticks enemy_stops{160};
constexpr Ticks enemy_has_turned{176};
constexpr Ticks hero_fires{215};
constexpr Ticks shell_lands{232};
constexpr Ticks duel_length{470};
constexpr Ticks hero_recoil_time{8};
constexpr Ticks ticks_per_tread_frame{3};

float progress_between(Ticks now, Ticks start, Ticks end) {
    return std::clamp(share_of(now - start, end - start), 0.0F, 1.0F);
}

Vec3 hero_muzzle() {
    return hero_place + towards(Direction::right, muzzle_reach) + above(gun_height);
}

Camera camera_on(Rect stage) {
    const int tile = std::max(1, std::min(stage.width * voxel::voxels_per_tile / stage_voxels.width,
                                          stage.height * voxel::voxels_per_tile / stage_voxels.height));
    return {stage, stage.centre() + Pixel{0, rounded(island_drop * real(tile) / tile_voxels)}, tile,
            voxel::View::three_quarter};
}

}

TitleScene::TitleScene(Sprites& sprites, const EffectPresets& presets)
    : sprites_(sprites),
      presets_(presets),
      meadow_(sprites.library(), Biome::meadow),
      island_(sprites.baking_queue(), [&library = sprites.library(), meadow = meadow_](Rect) {
          return title_island(library, meadow);
      }) {}

Ticks TitleScene::time_in_duel() const {
    return full_motion_ ? clock_ % duel_length : enemy_has_turned;
}

battle::TankKind TitleScene::enemy_kind() const {
    return battle::classic_enemies[static_cast<std::size_t>(clock_ / duel_length) %
                                   battle::classic_enemies.size()];
}

void TitleScene::tick(Paint paint, bool full_motion) {
    paint_ = paint;
    full_motion_ = full_motion;
    advance(effects_);
    if (!full_motion || !island_.has_picture()) return;
    clock_ += one_tick;
    play_duel();
}

void TitleScene::play_duel() {
    const auto play = [this](EffectId effect, const EffectParameters& parameters) {
        emit(effects_, presets_[effect], parameters);
    };
    const Ticks now = time_in_duel();
    if (now == enemy_lands) play(EffectId::crate_lands, {.at = enemy_landing, .colour = meadow_.dust});
    if (now == hero_fires) play(EffectId::player_shot, {hero_muzzle(), turns_of(Direction::right)});
    if (now != shell_lands) return;
    const voxel::Model enemy = assembled_tank(sprites_.library(), enemy_kind(), paint_);
    play(EffectId::title_explosion, {.at = enemy_stop, .model = &enemy});
}

void TitleScene::draw_hero(ModelRenderer& renderer) const {
    const TankModels models = models_of(sprites_.library(), battle::TankKind::player);
    SpriteStyle style = tank_style(models, colour_of(paint_), turns_of(Direction::right));
    style.recoil = time_in_duel() >= hero_fires && time_in_duel() < hero_fires + hero_recoil_time ? 2 : 0;
    renderer.draw_sorted(*models.hull, style, hero_place, nearness_of(hero_place));
}

void TitleScene::draw_enemy(ModelRenderer& renderer) const {
    const Ticks now = time_in_duel();
    if (now >= shell_lands) return;
    const float driven = progress_between(now, enemy_starts, enemy_stops);
    const float falling = 1 - ease::in_quad(progress_between(now, Ticks::zero(), enemy_lands));
    const Vec3 at = enemy_landing + (enemy_stop - enemy_landing) * ease::smoothstep(driven) +
                    above(enemy_drop_height * falling);
    const TankModels models = models_of(sprites_.library(), enemy_kind());
    SpriteStyle style = tank_style(models, colour_of(enemy_kind(), paint_),
                                   lerp(turns_of(Direction::down), turns_of(Direction::left),
                                        progress_between(now, enemy_stops, enemy_has_turned)));
    if (falling > 0) style.finish = SpriteFinish::outlined;
    if (driven > 0 && driven < 1) style.tread = static_cast<int>(now / ticks_per_tread_frame) % tread_frames;
    renderer.draw_sorted(*models.hull, style, at, nearness_of(at));
}

void TitleScene::draw_shell(ModelRenderer& renderer) const {
    const Ticks now = time_in_duel();
    if (now < hero_fires || now >= shell_lands) return;
    const Vec3 target = enemy_stop + towards(Direction::left, tile_voxels) + above(gun_height);
    renderer.draw_model(
        "things/shell",
        {.finish = SpriteFinish::outlined,
         .angle = angle_of(turns_of(Direction::right)),
         .barrel = colour_of(paint_)},
        hero_muzzle() + (target - hero_muzzle()) * progress_between(now, hero_fires, shell_lands));
}

void TitleScene::draw(ui::DrawList& list, Rect window, Rect stage, float between_ticks) {
    const Camera camera = camera_on(stage);
    ModelRenderer renderer(list, camera, sprites_);
    const float seconds = real(clock_.count()) / ticks_per_second;
    island_.look_through(camera, overlap(window, stage.inset(-camera.tile)));
    draw_sky(renderer, window);
    if (!island_.has_picture()) return;

    draw_clouds(renderer, title_clouds, seconds);
    island_.draw_patches(renderer);
    island_.draw_glints(renderer, meadow_.foam, seconds);
    draw_ground_effects(renderer, effects_, between_ticks);
    island_.draw_cutouts(renderer);
    draw_hero(renderer);
    draw_enemy(renderer);
    renderer.flush_sorted();
    draw_shell(renderer);
    draw_airborne_effects(renderer, effects_, detail_for(full_motion_), between_ticks);
    frames_shown_ = std::min(island_fade_frames, frames_shown_ + 1);
    if (frames_shown_ < island_fade_frames)
        draw_sky(renderer, window, 1 - real(frames_shown_) / island_fade_frames);
}

}
