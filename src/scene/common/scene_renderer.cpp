#include "voxel_tanks/scene/common/scene_renderer.hpp"

#include <numbers>

#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

std::array<Rect, 2> edges_uncovered_by_shake(const Camera& camera) {
    const Rect view = camera.view;
    const auto [x, y] = camera.shake_offset;
    return {Rect{x > 0 ? view.x : view.right() + x, view.y, std::abs(x), view.height},
            Rect{view.x, y > 0 ? view.y : view.bottom() + y, view.width, std::abs(y)}};
}

}

Vec3 around(float turns, float distance) {
    return {std::sin(turns * full_turn) * distance, -std::cos(turns * full_turn) * distance};
}

Pixel Camera::project(Vec3 position) const {
    return origin + Pixel{rounded(pixels(position.x)),
                          rounded(pixels(position.y - position.z * voxel::rise_per_voxel))};
}

Camera Camera::shaken_by(Vec3 offset) const {
    return {view, project(offset), tile, tint, project(offset) - origin};
}

Vec3 Camera::position_under(Pixel pixel) const {
    return Vec3{real(pixel.x - origin.x), real(pixel.y - origin.y)} * (tile_voxels / real(tile));
}

ui::Image SceneRenderer::image_of(const voxel::Sprite& sprite, Vec3 at) const {
    const auto scaled = [this](int baked) {
        return rounded(camera_.pixels(real(baked) / voxel::top_pixels));
    };
    const Pixel corner =
        camera_.project(at - Vec3{real(sprite.origin.x), real(sprite.origin.y)} * (1.0F / voxel::top_pixels));
    return {sprite.picture,
            {corner.x, corner.y, scaled(sprite.picture->width()), scaled(sprite.picture->height())},
            camera_.tint};
}

Rect SceneRenderer::box_around(Vec3 centre, float width, float depth) const {
    const Pixel corner = camera_.project(centre - Vec3{width / 2, depth / 2});
    return {corner.x, corner.y, std::max(1, rounded(camera_.pixels(width))),
            std::max(1, rounded(camera_.pixels(depth)))};
}

void SceneRenderer::add(ui::Image image) {
    if (image.box.meets(camera_.view)) list_.emplace_back(std::move(image));
}

void SceneRenderer::draw_decal(const voxel::Sprite& sprite, Vec3 at, float opacity, Colour tint) {
    ui::Image image = image_of(sprite, at);
    image.opacity = opacity;
    image.tint = lit(tint, lighting_);
    add(std::move(image));
}

void SceneRenderer::draw_sorted(const voxel::Sprite& sprite, Vec3 at, float southern_edge) {
    sorted_.push_back({southern_edge, image_of(sprite, at)});
}

void SceneRenderer::flush_sorted() {
    std::ranges::stable_sort(sorted_, {}, &SortedImage::southern_edge);
    for (SortedImage& thing : sorted_) add(std::move(thing.image));
    sorted_.clear();
}

void SceneRenderer::clear(Rect pixels) {
    if (pixels.has_area()) list_.emplace_back(ui::Fill{pixels, ui::theme::shadow});
}

void SceneRenderer::draw_tiles(const Picture& picture, Rect tiles) {
    const int tile = camera_.tile;
    const Rect box =
        Rect{tiles.x * tile, tiles.y * tile, tiles.width * tile, tiles.height * tile}.shifted(camera_.origin);
    const Rect at_rest = box.shifted(Pixel{} - camera_.shake_offset);
    for (const Rect uncovered : edges_uncovered_by_shake(camera_))
        if (overlap(uncovered, at_rest).has_area())
            list_.insert(list_.end(), {ui::Clip{uncovered}, ui::Image{picture, at_rest, camera_.tint},
                                       ui::Clip{camera_.view}});
    add({picture, box, camera_.tint});
}

void SceneRenderer::draw_ground_picture(const Picture& picture, Vec3 centre, float opacity) {
    add({picture, box_around(centre, real(picture->width()), real(picture->height())), camera_.tint,
         opacity});
}

void SceneRenderer::draw_glow(const Picture& glow, Vec3 centre, float radius, Colour colour, float strength) {
    add({glow, box_around(centre, 2 * radius, 2 * radius), lit(colour, lighting_), strength, ui::Blend::add});
}

void SceneRenderer::draw_rect(Vec3 centre, float width, float depth, Colour colour) {
    if (colour.alpha > 0)
        list_.emplace_back(ui::Fill{box_around(centre, width, depth),
                                    camera_.tint == white ? colour : lit(colour, lighting_)});
}

void SceneRenderer::draw_cube(Vec3 centre, float side, Colour colour) {
    const float front = side * voxel::rise_per_voxel;
    draw_rect(centre + Vec3{0, front / 2}, side, side + front, lit(colour, voxel::front_light));
    draw_rect(centre, side, side, colour);
}

void SceneRenderer::draw_dotted_ring(Vec3 centre, float radius, float spacing, float dot, Colour colour,
                                     float turns) {
    const int dots = std::max(4, rounded(full_turn * radius / spacing));
    for (int index = 0; index < dots; ++index)
        draw_rect(centre + around(turns + real(index) / real(dots), radius), dot, dot, colour);
}

void SceneRenderer::draw_badge(std::string text, Vec3 centre, Colour ink, Colour face) {
    const int size = ui::crisp_text_size(camera_.pixels(7));
    const int dot = size / ui::smallest_text;
    const Rect view = camera_.view;
    Rect box = centred_on(camera_.project(centre), {size * static_cast<int>(text.size()) + dot, size + dot});
    box.y = std::clamp(box.y, view.y, view.bottom() - box.height);
    list_.emplace_back(ui::Fill{box.inset(-dot), ui::theme::shadow});
    list_.emplace_back(ui::Fill{box, face});
    list_.emplace_back(ui::Text{std::move(text), box, size, ink});
}

void SceneRenderer::draw_text(std::string text, Vec3 centre, float height, Colour colour, float opacity) {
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
