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
    Bitmap shadow(pixels.size());
    for (int y = 0; y < pixels.height; ++y)
        for (int x = 0; x < pixels.width; ++x) {
            const Vec2 at = projection.ground_under({real(pixels.x + x) + 0.5F, real(pixels.y + y) + 0.5F});
            shadow.at(x, y) =
                faded(shadow_colour,
                      smooth_sample(at.x - real(columns.x) - 0.5F, at.y - real(columns.y) - 0.5F,
                                    [&](int column, int row) {
                                        return darkness.holds(column, row) ? darkness.at(column, row) : 0;
                                    }));
        }
    return shadow;
}

Bitmap outline_of(const Bitmap& body, int width) {
    Bitmap outline(body.size(), faded(outline_colour, 0));
    for (int down = -width; down <= width; ++down)
        for (int across = -width; across <= width; ++across) {
            if (across * across + down * down > width * width + width) continue;
            for (int y = width; y < body.height() - width; ++y)
                for (int x = width; x < body.width() - width; ++x) {
                    std::uint8_t& cover = outline.at(x + across, y + down).alpha;
                    cover = std::max(cover, body.at(x, y).alpha);
                }
        }
    return outline;
}

Rect visible_part(const Bitmap& bitmap) {
    constexpr std::uint8_t faintest_visible = 4;
    Rect visible;
    for (int y = 0; y < bitmap.height(); ++y)
        for (int x = 0; x < bitmap.width(); ++x)
            if (bitmap.at(x, y).alpha >= faintest_visible && !visible.holds({x, y}))
                visible = enclosing(visible, {x, y, 1, 1});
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

    const Bitmap body = Baker(diorama, projection, body_pixels).bake(body_pixels).picture;
    Bitmap whole =
        options.casts_shadow ? ground_shadow(diorama, projection, columns, pixels) : Bitmap(pixels.size());
    if (options.outline > 0)
        overlay(whole, outline_of(body, options.outline), body_pixels.corner() - pixels.corner());
    overlay(whole, body, body_pixels.corner() - pixels.corner());

    const Rect visible = visible_part(whole);
    const Vec2 middle = projection.of({real(model.width() % 2) / 2, real(model.depth() % 2) / 2});
    return {picture_of(cropped(whole, visible)),
            Pixel{rounded(middle.x), rounded(middle.y)} - pixels.corner() - visible.corner()};
}

}
