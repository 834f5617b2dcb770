#include "voxel_tanks/scene/common/scene_renderer.hpp"

#include <numbers>

#include "voxel_tanks/core/graphemes.hpp"
#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/theme.hpp"
#include "voxel_tanks/voxel/sprite.hpp"

namespace vt::scene {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float badge_height = 6.4F;
constexpr float tag_height = 5.6F;
constexpr float glow_strengths = 4;

}

Rect SceneRenderer::box_around(Vec3 centre, float width, float depth) const {
    return centred_on(camera_.project(centre), {std::max(1, rounded(camera_.pixels(width))),
                                                std::max(1, rounded(camera_.pixels(depth)))});
}

void SceneRenderer::draw_ground_picture(const Picture& picture, Vec3 centre, float side, float opacity) {
    add(ui::Image{picture, box_around(centre, side, side * real(picture->height()) / real(picture->width())),
                  white, opacity});
}

void SceneRenderer::draw_glow(const Picture& glow, Vec3 centre, float radius, Colour colour, float strength) {
    const float opacity = real(rounded(strength * glow_strengths)) / glow_strengths;
    if (opacity > 0)
        add(ui::Image{glow, box_around(centre, 2 * radius, 2 * radius), colour, opacity, ui::Blend::add});
}

void SceneRenderer::draw_rect(Vec3 centre, float width, float depth, Colour colour) {
    if (colour.alpha > 0) add(ui::Fill{box_around(centre, width, depth), colour});
}

void SceneRenderer::draw_dotted_ring(Vec3 centre, float radius, float spacing, float dot, Colour colour,
                                     float turns) {
    const int dots = std::max(4, rounded(full_turn * radius / spacing));
    for (int index = 0; index < dots; ++index)
        draw_rect(centre + around(turns + real(index) / real(dots), radius), dot, dot, colour);
}

void SceneRenderer::draw_badge(std::string text, Vec3 centre, Colour ink, Colour face) {
    const int size = ui::crisp_text_size(camera_.pixels(badge_height));
    const int dot = size / ui::smallest_text;
    const Rect view = camera_.view;
    Rect box = centred_on(camera_.project(centre),
                          {size * (1 + 2 * static_cast<int>(graphemes_of(text).size())) / 3, size});
    box.y = std::clamp(box.y, view.y, view.bottom() - box.height);
    list_.emplace_back(ui::Fill{box.inset(-dot), voxel::outline_colour});
    list_.emplace_back(ui::Fill{box, face});
    list_.emplace_back(ui::Text{
        .text = std::move(text), .box = box, .size = size, .colour = ink, .typeface = ui::Typeface::plain});
}

void SceneRenderer::draw_tag(std::string text, Vec3 centre, Colour ink, Colour face) {
    const int size = ui::crisp_text_size(camera_.pixels(tag_height));
    const int dot = size / ui::smallest_text;
    Rect box =
        centred_on(camera_.project(centre), {size * (1 + 2 * static_cast<int>(text.size())) / 3, size});
    box.y = std::clamp(box.y, camera_.view.y, camera_.view.bottom() - box.height);
    list_.emplace_back(ui::Fill{box.inset(-dot, dot), face});
    list_.emplace_back(ui::Fill{box.inset(dot, -dot), face});
    list_.emplace_back(ui::Fill{box, face});
    list_.emplace_back(ui::Text{
        .text = std::move(text), .box = box, .size = size, .colour = ink, .typeface = ui::Typeface::plain});
}

void SceneRenderer::draw_text(std::string text, Vec3 centre, float height, Colour colour, float opacity) {
    const int size = ui::crisp_text_size(camera_.pixels(height));
    const Rect view = camera_.view;
    Rect box = centred_on(camera_.project(centre),
                          {std::min(view.width, size * static_cast<int>(text.size() + 1)), 2 * size});
    box.x = std::clamp(box.x, view.x, view.right() - box.width);
    box.y = std::max(box.y, view.y);
    list_.emplace_back(ui::Text{std::move(text), box, size, colour, ui::Align::centre, voxel::outline_colour,
                                true, opacity, false, ui::Typeface::plain});
}

}
