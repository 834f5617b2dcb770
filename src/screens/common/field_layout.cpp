#include "voxel_tanks/screens/common/field_layout.hpp"

namespace vt::screens {
namespace {

constexpr Size side_panel{170, 440};
constexpr Size end_panel{400, 120};
constexpr Size slim_bar_size{480, 48};
constexpr Size side_margin{104, 140};
constexpr Size top_margin{440, 52};
constexpr int least_field_percent = 90;

FieldLayout with_panels(const ui::Viewport& viewport, int tile) {
    const Rect window = viewport.whole();
    const scene::Camera camera = camera_centred_in(window, tile);
    const Rect field = camera.view;
    if (window.width < window.height) {
        const int height = std::min(field.y, field.width * end_panel.height / end_panel.width + tile);
        return {Arrangement::above_and_below,
                camera,
                {{0, field.y - height, window.width, height}, end_panel},
                {{0, field.bottom(), window.width, height}, end_panel}};
    }
    const int width = std::min(field.x, window.height * side_panel.width / side_panel.height + 2 * tile);
    return {Arrangement::beside,
            camera,
            {{field.x - width, 0, width, window.height}, side_panel},
            {{field.right(), 0, width, window.height}, side_panel}};
}

std::optional<ui::Canvas> margin_around(Rect field, Rect area, float least_scale) {
    const ui::Canvas margin =
        std::ranges::max({ui::Canvas({area.x, area.y, field.x - area.x, area.height}, side_margin),
                          ui::Canvas({area.x, area.y, area.width, field.y - area.y}, top_margin)},
                         {}, &ui::Canvas::scale);
    return margin.scale() >= least_scale ? std::optional{margin} : std::nullopt;
}

FieldLayout with_slim_bar(const ui::Viewport& viewport) {
    const auto [width, height] = viewport.size;
    const int least_height = rounded(real(slim_bar_size.height) * viewport.pixels_per_point);
    const int bar_height =
        std::max(least_height, std::min(height / 12, width * slim_bar_size.height / slim_bar_size.width));
    const int tile = std::max(1, std::min(width, height - bar_height) / field_tiles);
    const ui::Canvas bar({0, 0, width, bar_height},
                         {std::clamp(width * slim_bar_size.height / bar_height, slim_bar_size.width, 720),
                          slim_bar_size.height});
    const Rect below_bar{0, bar_height, width, height - bar_height};
    const scene::Camera camera = camera_centred_in(below_bar, tile);
    return {Arrangement::slim_bar, camera, bar, bar,
            margin_around(camera.view, below_bar, viewport.pixels_per_point)};
}

}

scene::Camera camera_centred_in(Rect area, int tile) {
    const Rect view = centred_on(area.centre(), {tile * field_tiles, tile * field_tiles});
    return {.view = view, .origin = view.corner(), .tile = tile};
}

FieldLayout lay_out_field(const ui::Viewport& viewport) {
    const int shorter_side = std::min(viewport.size.width, viewport.size.height);
    for (int tile = shorter_side / field_tiles;
         tile > 0 && tile * field_tiles * 100 >= shorter_side * least_field_percent; --tile)
        if (const FieldLayout layout = with_panels(viewport, tile);
            layout.first.scale() >= viewport.pixels_per_point)
            return layout;
    return with_slim_bar(viewport);
}

}
