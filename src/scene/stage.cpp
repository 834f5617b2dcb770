#include "voxel_tanks/scene/stage.hpp"

#include <numbers>

#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

std::array<Rect, 2> edges_bared_by_jolt(const Camera& camera) {
    const Rect view = camera.view;
    const auto [x, y] = camera.jolt;
    return {Rect{x > 0 ? view.x : view.right() + x, view.y, std::abs(x), view.height},
            Rect{view.x, y > 0 ? view.y : view.bottom() + y, view.width, std::abs(y)}};
}

}

Spot around(float turns, float distance) {
    return {std::sin(turns * full_turn) * distance, -std::cos(turns * full_turn) * distance};
}

Pixel Camera::project(Spot spot) const {
    return origin + Pixel{rounded(pixels(spot.x)), rounded(pixels(spot.y - spot.z * voxel::rise_per_voxel))};
}

Camera Camera::jolted_by(Spot offset) const {
    return {view, project(offset), tile, tint, project(offset) - origin};
}

Spot Camera::spot_under(Pixel pixel) const {
    return Spot{real(pixel.x - origin.x), real(pixel.y - origin.y)} * (tile_voxels / real(tile));
}

ui::Image Stage::image_of(const voxel::Sprite& sprite, Spot at) const {
    const auto scaled = [this](int baked) {
        return rounded(camera_.pixels(real(baked) / voxel::top_pixels));
    };
    const Pixel corner =
        camera_.project(at - Spot{real(sprite.origin.x), real(sprite.origin.y)} * (1.0F / voxel::top_pixels));
    return {sprite.picture,
            {corner.x, corner.y, scaled(sprite.picture->width()), scaled(sprite.picture->height())},
            camera_.tint};
}

Rect Stage::box_around(Spot centre, float width, float depth) const {
    const Pixel corner = camera_.project(centre - Spot{width / 2, depth / 2});
    return {corner.x, corner.y, std::max(1, rounded(camera_.pixels(width))),
            std::max(1, rounded(camera_.pixels(depth)))};
}

void Stage::add(ui::Image image) {
    if (image.box.meets(camera_.view)) list_.emplace_back(std::move(image));
}

void Stage::lay(const voxel::Sprite& sprite, Spot at, float opacity, Colour tint) {
    ui::Image image = image_of(sprite, at);
    image.opacity = opacity;
    image.tint = lit(tint, lighting_);
    add(std::move(image));
}

void Stage::stand(const voxel::Sprite& sprite, Spot at, float southern_edge) {
    standing_.push_back({southern_edge, image_of(sprite, at)});
}

void Stage::draw_standing() {
    std::ranges::stable_sort(standing_, {}, &Standing::southern_edge);
    for (Standing& thing : standing_) add(std::move(thing.image));
    standing_.clear();
}

void Stage::blank(Rect pixels) {
    if (pixels.has_area()) list_.emplace_back(ui::Fill{pixels, ui::theme::shadow});
}

void Stage::cover(const Picture& picture, Rect tiles) {
    const int tile = camera_.tile;
    const Rect box =
        Rect{tiles.x * tile, tiles.y * tile, tiles.width * tile, tiles.height * tile}.shifted(camera_.origin);
    const Rect at_rest = box.shifted(Pixel{} - camera_.jolt);
    for (const Rect bared : edges_bared_by_jolt(camera_))
        if (overlap(bared, at_rest).has_area())
            list_.insert(list_.end(), {ui::Clip{bared}, ui::Image{picture, at_rest, camera_.tint},
                                       ui::Clip{camera_.view}});
    add({picture, box, camera_.tint});
}

void Stage::spread(const Picture& picture, Spot centre, float opacity) {
    add({picture, box_around(centre, real(picture->width()), real(picture->height())), camera_.tint,
         opacity});
}

void Stage::shine(const Picture& glow, Spot centre, float radius, Colour colour, float strength) {
    add({glow, box_around(centre, 2 * radius, 2 * radius), lit(colour, lighting_), strength, ui::Blend::add});
}

void Stage::dab(Spot centre, float width, float depth, Colour colour) {
    if (colour.alpha > 0)
        list_.emplace_back(ui::Fill{box_around(centre, width, depth),
                                    camera_.tint == white ? colour : lit(colour, lighting_)});
}

void Stage::cube(Spot centre, float side, Colour colour) {
    const float front = side * voxel::rise_per_voxel;
    dab(centre + Spot{0, front / 2}, side, side + front, lit(colour, voxel::front_light));
    dab(centre, side, side, colour);
}

void Stage::dotted_ring(Spot centre, float radius, float spacing, float dot, Colour colour, float turns) {
    const int dots = std::max(4, rounded(full_turn * radius / spacing));
    for (int index = 0; index < dots; ++index)
        dab(centre + around(turns + real(index) / real(dots), radius), dot, dot, colour);
}

void Stage::badge(std::string text, Spot centre, Colour ink, Colour face) {
    const int size = ui::crisp_text_size(camera_.pixels(7));
    const int dot = size / ui::smallest_text;
    const Rect view = camera_.view;
    Rect box = centred_on(camera_.project(centre), {size * static_cast<int>(text.size()) + dot, size + dot});
    box.y = std::clamp(box.y, view.y, view.bottom() - box.height);
    list_.emplace_back(ui::Fill{box.inset(-dot), ui::theme::shadow});
    list_.emplace_back(ui::Fill{box, face});
    list_.emplace_back(ui::Text{std::move(text), box, size, ink});
}

void Stage::write(std::string text, Spot centre, float height, Colour colour, float opacity) {
    const int size = ui::crisp_text_size(camera_.pixels(height));
    const Rect view = camera_.view;
    Rect box = centred_on(camera_.project(centre),
                          {std::min(view.width, size * static_cast<int>(text.size() + 1)), 2 * size});
    box.x = std::clamp(box.x, view.x, view.right() - box.width);
    box.y = std::max(box.y, view.y);
    list_.emplace_back(ui::Text{std::move(text), box, size, lit(colour, lighting_), ui::Align::centre,
                                ui::theme::shadow, true, opacity});
}

}
