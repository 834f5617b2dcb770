#include "voxel_tanks/scene/common/sprites.hpp"

#include "shapes.hpp"
#include "voxel_tanks/voxel/assembly.hpp"

namespace vt::scene {
namespace {

constexpr int outline_pixels = 2;
constexpr int frames_kept = 300;
constexpr std::string_view tread_symbols = "123";

void apply_paint(voxel::Model& model, Colour paint) {
    model.define('P', {paint});
    model.define('L', {mixed(paint, rgb(0xfffdf0), 0.34F)});
    model.define('D', {lit(paint, {0.74F, 0.72F, 0.8F})});
    model.define('S', {lit(paint, {0.44F, 0.42F, 0.54F})});
}

void roll_treads(voxel::Model& model, int frame) {
    const std::array at_rest{model.material('1'), model.material('2'), model.material('3')};
    for (std::size_t link = 0; link < at_rest.size(); ++link)
        model.define(tread_symbols[link], at_rest[(link + frame) % at_rest.size()]);
}

template <class Cache, class Make>
const auto& cached(Cache& cache, const typename Cache::key_type& key, Make make) {
    const auto found = cache.find(key);
    return (found != cache.end() ? found : cache.emplace(key, make()).first)->second;
}

}

int angle_of(float turns) {
    return (rounded(turns * baked_angles) % baked_angles + baked_angles) % baked_angles;
}

float turns_of(Direction direction) {
    return static_cast<float>(index_of(direction)) / directions.size();
}

voxel::Model styled(voxel::Model model, const SpriteStyle& style) {
    if (style.trim != nullptr) model = voxel::with_side_parts(model, *style.trim);
    if (style.paint.alpha > 0) apply_paint(model, style.paint);
    if (style.barrel.alpha > 0)
        for (const char symbol : {'B', 'M'}) model.define(symbol, {style.barrel, true});
    roll_treads(model, style.tread);
    return model;
}

Sprites::Sprites(const voxel::Library& library)
    : library_(library),
      glow_(picture_of(glow_shape())),
      scorch_(picture_of(scorch_shape())),
      shield_bubble_(picture_of(bubble_shape())) {
    for (const Direction direction : directions)
        headlights_[index_of(direction)] = picture_of(headlight_shape(direction));
}

const voxel::Sprite& Sprites::of(const voxel::Model& model, const SpriteStyle& style) {
    return cached(models_, {&model, style}, [&] {
        if (const auto earlier = earlier_models_.find({&model, style}); earlier != earlier_models_.end())
            return earlier->second;
        return voxel::bake(styled(model, style),
                           {.turns = real(style.angle) / baked_angles,
                            .outline = style.finish == SpriteFinish::outlined ||
                                               style.finish == SpriteFinish::outlined_with_shadow
                                           ? outline_pixels
                                           : 0,
                            .casts_shadow = style.finish == SpriteFinish::outlined_with_shadow ||
                                            style.finish == SpriteFinish::with_shadow,
                            .joins_north = style.joins_north,
                            .joins_west = style.joins_west});
    });
}

const voxel::Sprite& Sprites::puff(SmokeShade shade, int radius) {
    const int size = std::clamp(radius, 1, largest_puff);
    return cached(puffs_, {shade, size}, [&] { return voxel::bake(puff_model(shade, size), {}); });
}

void Sprites::forget_unused() {
    ++frames_;
    if (frames_ % frames_kept == 0) earlier_models_ = std::exchange(models_, {});
}

const Picture& Sprites::reload_ring(Colour colour, int steps_filled) {
    return cached(reload_rings_, {colour, steps_filled},
                  [&] { return picture_of(reload_ring_shape(colour, real(steps_filled) / ring_steps)); });
}

}
