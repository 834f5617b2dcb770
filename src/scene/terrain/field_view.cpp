#include "voxel_tanks/scene/terrain/field_view.hpp"

#include "weather.hpp"

namespace vt::scene {
namespace {

constexpr int fade_in_frames = 8;
constexpr float day_glint_opacity = 0.8F;
constexpr float night_glint_opacity = 0.3F;

}

FieldView::FieldView(Sprites& sprites, Biome biome, TerrainLayout layout, std::uint32_t salt)
    : landscape_(sprites.library(), biome),
      layout_(std::move(layout)),
      salt_(salt),
      builder_(std::make_shared<WorldBuilder>(landscape_, salt)),
      view_(sprites.baking_queue(), build_step()) {}

DioramaView::Build FieldView::build_step() const {
    return [builder = builder_, layout = layout_](Rect columns) { return builder->build(layout, columns); };
}

void FieldView::change_to(const Landscape& landscape) {
    landscape_ = landscape;
    builder_ = std::make_shared<WorldBuilder>(landscape_, salt_);
    view_.replace_with(build_step());
}

void FieldView::show(const TerrainLayout& layout) {
    if (layout == layout_) return;
    layout_ = layout;
    view_.rebuild_with(build_step());
}

void FieldView::look_through(const Camera& camera, Rect window) {
    window_ = window;
    view_.look_through(camera, window);
    if (view_.has_picture()) frames_shown_ = std::min(fade_in_frames, frames_shown_ + 1);
}

void FieldView::draw_ground(SceneRenderer& renderer, float seconds) const {
    if (!view_.covers_window()) renderer.add(ui::Fill{window_, landscape_.haze});
    view_.draw_patches(renderer);
    view_.draw_glints(renderer,
                      faded(lit(landscape_.foam, light_of(landscape_.sky) + light_of(landscape_.sun)),
                            landscape_.is_dark() ? night_glint_opacity : day_glint_opacity),
                      seconds);
}

void FieldView::draw_weather(SceneRenderer& renderer, float seconds) const {
    draw_weather_particles(renderer, landscape_, seconds);
}

void FieldView::draw_fade_in(SceneRenderer& renderer) const {
    if (frames_shown_ < fade_in_frames)
        renderer.add(ui::Fill{window_, faded(landscape_.haze, 1 - real(frames_shown_) / fade_in_frames)});
}

}
