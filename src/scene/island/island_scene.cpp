#include "voxel_tanks/scene/island/island_scene.hpp"

#include "../common/sky.hpp"
#include "island_layout.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

using battle::MissionNumber;

constexpr Size seen_when_wide{484, 176};
constexpr Size seen_when_upright{230, 190};
constexpr Rect baked_voxels{-246, -112, 492, 208};
constexpr float island_sinks_by = 8;
constexpr int island_fades_in_frames = 8;
constexpr float least_route_speed = 0.06F;
constexpr float route_catch_up = 0.1F;
constexpr float stop_height = 3;
constexpr float plaque_drop = 9;
constexpr float plaque_height = 7.5F;
constexpr int least_plaque_pixels = 13;
constexpr Vec3 boss_behind_stop{-11, -17};
constexpr Colour locked_stop = rgb(0x8088a0);
constexpr std::array island_clouds{
    Cloud{"things/cloud_1", {-196, -78}, 0.019F}, Cloud{"things/cloud_2", {-84, -96}, 0.013F},
    Cloud{"things/cloud_1", {150, -94}, 0.016F},  Cloud{"things/cloud_2", {226, 66}, 0.021F},
    Cloud{"things/cloud_1", {-220, 74}, 0.014F},  Cloud{"things/cloud_2", {10, 100}, 0.017F}};

Colour colour_of_stop(MissionNumber mission, IslandStop stop) {
    if (stop.stars > 0) return signal::reward;
    if (!stop.is_open) return locked_stop;
    return ends_chapter(mission) ? signal::danger : white;
}

StyledModel stop_pose(const voxel::Library& library, MissionNumber mission, IslandStop stop) {
    return {library.model(ends_chapter(mission) ? "island/boss_stop" : "island/stop"),
            {.finish = SpriteFinish::outlined_with_shadow, .paint = colour_of_stop(mission, stop)}};
}

std::vector<battle::TankKind> bosses_waiting_at(MissionNumber mission, IslandStop stop) {
    std::vector<battle::TankKind> bosses;
    if (!ends_chapter(mission) || stop.stars > 0) return bosses;
    for (const battle::EnemySpawn& enemy : campaign_map(mission).mission->enemies)
        if (is_boss(enemy.kind)) bosses.push_back(enemy.kind);
    return bosses;
}

void draw_plaque(SceneRenderer& renderer, MissionNumber mission, IslandStop stop) {
    const Camera& camera = renderer.camera();
    const int height = std::max(least_plaque_pixels, rounded(camera.pixels(plaque_height)));
    const int star = height * 2 / 3;
    const int number_width = height * 6 / 5;
    const int width = number_width + (stop.stars > 0 ? battle::most_stars * star + star / 3 : 0);
    const Rect box =
        centred_on(camera.project(position_of_stop(mission)) + Pixel{0, rounded(camera.pixels(plaque_drop))},
                   {width, height});
    const Colour face = stop.is_open ? ui::theme::banner : faded(ui::theme::banner, 0.7F);
    const int corner = std::max(1, height / 12);
    for (const Rect part : {box.inset(corner, 0), box.inset(0, corner)}) renderer.add(ui::Fill{part, face});
    renderer.add(ui::Text{.text = std::to_string(number_of(mission)),
                          .box = {box.x, box.y, number_width, height},
                          .size = height * 3 / 5,
                          .colour = ui::theme::chalk,
                          .typeface = ui::Typeface::plain});
    for (int place = 0; stop.stars > 0 && place < battle::most_stars; ++place)
        renderer.add(ui::Icon{ui::Symbol::star,
                              {box.x + number_width + place * star, box.y + (height - star) / 2, star, star},
                              place < stop.stars ? signal::reward : locked_stop});
}

}

IslandScene::IslandScene(Sprites& sprites, MissionNumber chosen)
    : sprites_(sprites),
      island_(sprites.baking_queue(),
              [&library = sprites.library()](Rect) { return campaign_island(library); }),
      place_on_route_(real(number_of(chosen) - 1)) {}

void IslandScene::tick(MissionNumber chosen, bool full_motion) {
    const float left = real(number_of(chosen) - 1) - place_on_route_;
    const float speed =
        full_motion ? std::max(least_route_speed, std::abs(left) * route_catch_up) : std::abs(left);
    const Vec3 before = point_on_route(place_on_route_);
    place_on_route_ += std::clamp(left, -speed, speed);
    if (const Vec3 step = point_on_route(place_on_route_) - before; std::abs(left) > least_route_speed / 2)
        turns_ = turns_of(main_direction(rounded(step.x * tile_voxels), rounded(step.y * tile_voxels)));
    if (full_motion) clock_ += one_tick;
}

Camera IslandScene::camera_on(Rect stage) const {
    const Size seen = stage.width > 3 * stage.height / 2 ? seen_when_wide : seen_when_upright;
    const int tile = std::max(1, std::min(stage.width * voxel::voxels_per_tile / seen.width,
                                          stage.height * voxel::voxels_per_tile / seen.height));
    Camera camera{stage, {}, tile, voxel::View::three_quarter};
    const int overhang =
        std::max(0, rounded(camera.pixels(real(seen_when_wide.width) / 2)) - stage.width / 2);
    const int pan = std::clamp(camera.project(point_on_route(place_on_route_)).x, -overhang, overhang);
    camera.origin = stage.centre() + Pixel{-pan, rounded(camera.pixels(island_sinks_by))};
    return camera;
}

MissionNumber IslandScene::stop_nearest(Pixel pixel, Rect stage) const {
    return std::ranges::min(battle::all_missions, {},
                            [camera = camera_on(stage), pixel](MissionNumber mission) {
                                const Pixel offset = camera.project(position_of_stop(mission)) - pixel;
                                return std::hypot(offset.x, offset.y);
                            });
}

void IslandScene::draw_stop(ModelRenderer& renderer, MissionNumber mission, IslandStop stop) const {
    const Vec3 at = position_of_stop(mission);
    const StyledModel marker = stop_pose(sprites_.library(), mission, stop);
    renderer.draw_model(marker.model, marker.style, at);
    for (const battle::TankKind kind : bosses_waiting_at(mission, stop)) {
        const StyledModel boss = tank_pose(sprites_.library(), kind, {});
        const Vec3 lair = at + boss_behind_stop * (real(size_of(kind) + tiles(3)) / tiles(5));
        renderer.draw_sorted(boss.model, boss.style, lair, nearness_of(lair));
    }
}

StyledModel IslandScene::player_pose(const IslandState& state) const {
    const TankModels models = models_of(sprites_.library(), battle::TankKind::player, state.hull);
    return {*models.hull, tank_style(models, colour_of(state.paint), turns_)};
}

void IslandScene::draw_tank(ModelRenderer& renderer, const IslandState& state) const {
    const StyledModel tank = player_pose(state);
    const Vec3 at = point_on_route(place_on_route_) + above(stop_height);
    renderer.draw_sorted(tank.model, tank.style, at, nearness_of(at));
}

std::vector<StyledModel> IslandScene::figures(const IslandState& state) const {
    const voxel::Library& library = sprites_.library();
    std::vector<StyledModel> all{player_pose(state)};
    for (const Cloud& cloud : island_clouds) all.push_back({library.model(cloud.model)});
    for (const MissionNumber mission : battle::all_missions) {
        const IslandStop stop = state.stops[number_of(mission) - 1];
        all.push_back(stop_pose(library, mission, stop));
        for (const battle::TankKind kind : bosses_waiting_at(mission, stop))
            all.push_back(tank_pose(library, kind, {}));
    }
    return all;
}

void IslandScene::draw(ui::DrawList& list, Rect window, Rect stage, const IslandState& state) {
    const Camera camera = camera_on(stage);
    const auto scaled = [&](int voxels) { return rounded(camera.pixels(real(voxels))); };
    ModelRenderer renderer(list, camera, sprites_);
    if (!std::exchange(has_ordered_figures_, true)) sprites_.bake_ahead(figures(state), camera);
    island_.look_through(camera, Rect{scaled(baked_voxels.x), scaled(baked_voxels.y),
                                      scaled(baked_voxels.width), scaled(baked_voxels.height)}
                                     .shifted(camera.origin));
    draw_sky(renderer, window);
    if (!island_.has_picture()) return;
    const float seconds = real(clock_.count()) / ticks_per_second;
    draw_clouds(renderer, island_clouds, seconds);
    island_.draw_patches(renderer);
    island_.draw_glints(renderer, white, seconds);
    for (const MissionNumber mission : battle::all_missions)
        draw_stop(renderer, mission, state.stops[number_of(mission) - 1]);
    draw_tank(renderer, state);
    renderer.flush_sorted();
    if (frames_shown_ > 0)
        for (const MissionNumber mission : battle::all_missions)
            draw_plaque(renderer, mission, state.stops[number_of(mission) - 1]);
    frames_shown_ = std::min(island_fades_in_frames, frames_shown_ + 1);
    if (frames_shown_ < island_fades_in_frames)
        draw_sky(renderer, window, 1 - real(frames_shown_) / island_fades_in_frames);
}

}
