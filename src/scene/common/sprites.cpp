#include "voxel_tanks/scene/common/sprites.hpp"

#include <algorithm>

#include "shapes.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::scene {
namespace {

constexpr int frames_kept = 600;
constexpr int frames_between_sweeps = 8;
constexpr std::size_t packed_model_bytes = 2'500'000;
constexpr std::size_t packed_cube_bytes = 400'000;
constexpr std::size_t packed_portrait_bytes = 400'000;
constexpr float outline_in_voxels = 0.3F;
constexpr int portrait_pixels_per_outline = 48;
constexpr float trial_pixels_per_voxel = 2;
constexpr voxel::Lighting moonlight{
    .sun = {0.44F, 0.46F, 0.46F}, .sky = {0.5F, 0.56F, 0.72F}, .lamps_burn = true};
constexpr float sprite_lamp_distance = 15;
constexpr float sprite_lamp_height = 13;
constexpr int sprite_lamp_reach = 36;

voxel::BakeOptions lit_by(const std::optional<NightLight>& night, voxel::BakeOptions options) {
    if (!night) return options;
    options.lighting = moonlight;
    options.lamp = {
        around(real(night->lamp_angle) / baked_angles, sprite_lamp_distance) + above(sprite_lamp_height),
        night->lamp, sprite_lamp_reach};
    return options;
}

int outline_for(float pixels_per_voxel) {
    return std::max(1, rounded(pixels_per_voxel * outline_in_voxels));
}

voxel::Sprite baked_model(const voxel::Model& model, const SpriteStyle& style, const Camera& camera) {
    const bool outlined =
        style.finish == SpriteFinish::outlined || style.finish == SpriteFinish::outlined_with_shadow;
    return voxel::bake(
        styled(model, style),
        lit_by(style.night, {.view = camera.angle,
                             .pixels_per_voxel = camera.pixels(1),
                             .turns = real(style.angle) / baked_angles,
                             .outline = outlined ? outline_for(camera.pixels(1)) : 0,
                             .casts_shadow = style.finish == SpriteFinish::outlined_with_shadow ||
                                             style.finish == SpriteFinish::with_shadow}));
}

voxel::Sprite baked_portrait(const StyledModel& subject, int side = portrait_side) {
    return {
        picture_of(portrait_of(styled(subject.model, subject.style), real(subject.style.angle) / baked_angles,
                               side, subject.style.portrait_view))};
}

voxel::Sprite baked_cube(Colour colour, int side, CubeFinish finish, voxel::View view) {
    voxel::Model cube(1, 1, 1);
    cube.define('a', {colour, finish != CubeFinish::lit});
    cube.put(0, 0, 0, 'a');
    return voxel::bake(cube, {.view = view,
                              .pixels_per_voxel = real(side),
                              .outline = finish == CubeFinish::outlined ? 1 + side / 12 : 0});
}

}

Bitmap portrait_of(const voxel::Model& model, float turns, int side, voxel::View view) {
    const int outline = std::max(1, side / portrait_pixels_per_outline);
    const Size trial =
        voxel::bake(model, {.view = view, .pixels_per_voxel = trial_pixels_per_voxel, .turns = turns})
            .picture->size();
    const float scale =
        trial_pixels_per_voxel * real(side - 2 * outline) / real(std::max(trial.width, trial.height) + 1);
    const Picture picture =
        voxel::bake(model, {.view = view, .pixels_per_voxel = scale, .turns = turns, .outline = outline})
            .picture;
    Bitmap square({side, side});
    voxel::overlay(square, *picture, centred_on({side / 2, side / 2}, picture->size()).corner());
    return square;
}

Sprites::Sprites(const voxel::Library& library)
    : library_(library),
      glow_(picture_of(glow_shape())),
      scorch_(picture_of(scorch_shape())),
      shield_bubble_(picture_of(bubble_shape())) {
    for (const Direction direction : directions)
        headlights_[index_of(direction)] = picture_of(headlight_shape(direction));
}

const voxel::Sprite& Sprites::of(const voxel::Model& model, const SpriteStyle& style, const Camera& camera) {
    return models_.get({&model, style, camera.tile, camera.angle},
                       [&] { return baked_model(model, style, camera); });
}

void Sprites::bake_ahead(std::vector<StyledModel> subjects, const Camera& camera) {
    baking_queue_.post([this, subjects = std::move(subjects), camera]() -> io::TaskQueue::Completion {
        std::map<ModelKey, voxel::Sprite> baked;
        for (const auto& [model, style] : subjects)
            if (const ModelKey key{&model, style, camera.tile, camera.angle}; !baked.contains(key))
                baked.emplace(key, baked_model(model, style, camera));
        return [this, baked = std::move(baked)] {
            for (const auto& keyed : baked) models_.get(keyed.first, [&] { return keyed.second; });
        };
    });
}

const voxel::Sprite& Sprites::cube(Colour colour, int side_in_pixels, CubeFinish finish, voxel::View view) {
    return cubes_.get({colour, side_in_pixels, finish, view},
                      [&] { return baked_cube(colour, side_in_pixels, finish, view); });
}

const Picture& Sprites::portrait(const StyledModel& subject) {
    const std::pair key{&subject.model, subject.style};
    auto& cache = portraits_baked_ahead_.contains(key) ? portraits_baked_ahead_ : portraits_;
    return cache.get(key, [&] { return baked_portrait(subject); }).picture;
}

const Picture& Sprites::thumbnail(const StyledModel& subject) {
    return thumbnails_
        .get({&subject.model, subject.style}, [&] { return baked_portrait(subject, portrait_side / 2); })
        .picture;
}

void Sprites::bake_portrait_ahead(const StyledModel& subject) {
    if (portraits_baked_ahead_.contains({&subject.model, subject.style})) return;
    baking_queue_.post([this, subject]() -> io::TaskQueue::Completion {
        return [this, subject, baked = baked_portrait(subject)] {
            portraits_baked_ahead_.get({&subject.model, subject.style}, [&] { return baked; });
        };
    });
}

const Picture& Sprites::reload_ring(Colour colour, int steps_filled, int side_in_pixels) {
    const auto bake = [&] {
        return voxel::Sprite{
            picture_of(voxel::resampled(reload_ring_shape(colour, real(steps_filled) / ring_steps),
                                        {side_in_pixels, side_in_pixels}, white))};
    };
    return reload_rings_.get({colour, steps_filled, side_in_pixels}, bake).picture;
}

void Sprites::forget_unused() {
    const auto for_each_cache = [this](auto tend) {
        std::apply([&](auto&... caches) { (tend(caches), ...); },
                   std::tie(models_, cubes_, portraits_, thumbnails_, reload_rings_));
    };
    for_each_cache([](auto& cache) { cache.end_frame(); });
    portraits_baked_ahead_.end_frame();
    if (models_.frames() % frames_between_sweeps != 0) return;
    for_each_cache([](auto& cache) { cache.forget_unused_for(frames_kept); });
    models_.keep_packed_within(packed_model_bytes);
    cubes_.keep_packed_within(packed_cube_bytes);
    portraits_.keep_packed_within(packed_portrait_bytes);
}

}
