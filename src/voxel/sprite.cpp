#include "voxel_tanks/voxel/sprite.hpp"

#include <algorithm>

#include "face_lighting.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"
#include "voxel_tanks/voxel/baker.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::voxel {
namespace {

constexpr int contact_shadow_reach = 4;
constexpr float contact_shadow_strength = 2.2F;
constexpr float deepest_shadow = 1.5F;

Rect shadow_columns(const Box& box, Vec2 shadow_step) {
    const Vec2 longest = shadow_step * real(box.top);
    return enclosing(box.columns.inset(-contact_shadow_reach),
                     box.columns.shifted({rounded(longest.x), rounded(longest.y)}).inset(-1));
}

Bitmap ground_shadow(const Diorama& diorama, const Projection& projection, Rect columns, Rect pixels) {
    const Volume volume(diorama, columns, rotated(shadow_per_height, -projection.turns()));
    Raster<float> darkness(columns.size());
    for (int y = 1; y < columns.height - 1; ++y)
        for (int x = 1; x < columns.width - 1; ++x) {
            const Cell cell{columns.x + x, columns.y + y, 0};
            const float contact =
                ease::in_quad(contact_shadow_strength * (1 - openness_at(volume, cell, top_side))) * 2;
            darkness.at(x, y) = std::min(deepest_shadow, (volume.is_shaded(cell) ? 1.0F : 0.0F) + contact);
        }
    const Vec2 first = projection.ground_under({real(pixels.x) + 0.5F, real(pixels.y) + 0.5F}) -
                       Vec2{real(columns.x) + 0.5F, real(columns.y) + 0.5F};
    const Vec2 across = projection.ground_under({1, 0});
    const Vec2 down = projection.ground_under({0, 1});
    Bitmap shadow(pixels.size());
    for (int y = 0; y < pixels.height; ++y)
        for (int x = 0; x < pixels.width; ++x) {
            const Vec2 at = first + across * real(x) + down * real(y);
            if (at.x < 0 || at.y < 0 || at.x >= real(columns.width - 1) || at.y >= real(columns.height - 1))
                continue;
            const auto darkness_at = [&](int column, int row) { return darkness.at(column, row); };
            shadow.at(x, y) = faded(shadow_colour, smooth_sample(at.x, at.y, darkness_at));
        }
    return shadow;
}

using Cover = Raster<std::uint8_t>;

void spread(Cover& cover, const Cover& from, Pixel step) {
    const std::size_t shift = std::abs(step.y * from.width() + step.x);
    const std::size_t length = from.cells().size() - shift;
    const auto brighten = [&](std::size_t target, std::size_t source) {
        const auto kept = cover.cells().subspan(target, length);
        std::ranges::transform(kept, from.cells().subspan(source, length), kept.begin(),
                               [](std::uint8_t one, std::uint8_t other) { return std::max(one, other); });
    };
    brighten(shift, 0);
    brighten(0, shift);
}

Bitmap outline_of(const Bitmap& body, int width, Colour ink) {
    Cover cover(body.size());
    std::ranges::transform(body.cells(), cover.cells().begin(), &Colour::alpha);
    for (int ring = 0; ring < width; ++ring) {
        const Cover inner = cover;
        spread(cover, inner, {1, 0});
        spread(cover, ring % 2 == 0 ? Cover(cover) : inner, {0, 1});
    }
    Bitmap outline(body.size(), ink);
    for (std::size_t index = 0; index < outline.cells().size(); ++index)
        outline.cells()[index].alpha = cover.cells()[index];
    return outline;
}

Bitmap lit_body(Diorama diorama, const Projection& projection, Rect pixels, const BakeOptions& options) {
    Model lamp_holder(1, 1, 1);
    diorama.lighting = options.lighting;
    if (options.lamp) {
        const Vec2 place = rotated({options.lamp->at.x, options.lamp->at.y}, -options.turns);
        lamp_holder.set_lamp({{0, 0, options.lamp->at.z}, options.lamp->colour, options.lamp->reach});
        diorama.placements.push_back({&lamp_holder, rounded(place.x), rounded(place.y)});
    }
    return Baker(diorama, projection, pixels).bake(pixels).picture;
}

Rect visible_part(const Bitmap& bitmap) {
    constexpr std::uint8_t faintest_visible = 4;
    const auto is_visible = [](Colour colour) { return colour.alpha >= faintest_visible; };
    Rect visible;
    for (int y = 0; y < bitmap.height(); ++y) {
        const auto row = bitmap.row(y);
        const auto first = std::ranges::find_if(row, is_visible);
        if (first == row.end()) continue;
        const auto end = std::find_if(row.rbegin(), row.rend(), is_visible).base();
        visible =
            enclosing(visible, {static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1});
    }
    return visible.has_area() ? visible : Rect{0, 0, 1, 1};
}

}

Sprite bake(const Model& model, const BakeOptions& options) {
    const Projection projection(options.view, options.pixels_per_voxel, options.turns);
    const Diorama diorama{.placements = {Placement::centred(model, {}, 0)}};
    const Box box = diorama.placements.front().box();
    const Rect body_pixels = projection.pixels_covering(box).inset(-options.outline);
    const Rect columns = shadow_columns(box, rotated(shadow_per_height, -options.turns));
    const Rect pixels =
        options.casts_shadow ? enclosing(body_pixels, projection.pixels_covering({columns})) : body_pixels;

    const Bitmap body = lit_body(diorama, projection, body_pixels, options);
    Bitmap whole =
        options.casts_shadow ? ground_shadow(diorama, projection, columns, pixels) : Bitmap(pixels.size());
    if (options.outline > 0)
        overlay(whole, outline_of(body, options.outline, outline_colour),
                body_pixels.corner() - pixels.corner());
    overlay(whole, body, body_pixels.corner() - pixels.corner());

    const Rect visible = visible_part(whole);
    const Vec2 middle = projection.of({real(model.width() % 2) / 2, real(model.depth() % 2) / 2});
    return {picture_of(cropped(whole, visible)),
            Pixel{rounded(middle.x), rounded(middle.y)} - pixels.corner() - visible.corner()};
}

}
