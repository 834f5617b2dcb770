#include "voxel_tanks/screens/common/field_layout.hpp"

namespace vt::screens {
namespace {

constexpr Size side_panel{170, 440};
constexpr Size narrow_panel{84, 300};
constexpr Size end_panel{400, 84};
constexpr Size slim_bar_size{480, 48};
constexpr int widest_slim_bar = 720;
constexpr int slim_bars_in_a_window = 12;
constexpr Size side_margin{104, 140};
constexpr Size top_margin{440, 52};
constexpr int least_field_percent = 90;
constexpr int least_tile_with_headroom = 20;
constexpr float headroom_tiles = 1.2F;
constexpr float share_of_headroom_above = 0.6F;

int largest_tile_in(Size room) {
    const int tile = std::max(1, std::min(room.width, room.height) / field_tiles);
    if (tile < least_tile_with_headroom) return tile;
    return std::min(tile, floored(real(room.height) / (field_tiles + headroom_tiles)));
}

scene::Camera camera_with_headroom(Rect area, int tile) {
    const float spare = std::min(real(area.height - tile * field_tiles), 2 * headroom_tiles * real(tile));
    return camera_centred_in(area.shifted({0, rounded(spare * (share_of_headroom_above - 0.5F))}), tile);
}

FieldLayout with_panels(const ui::Viewport& viewport, int tile) {
    const Rect window = viewport.whole();
    if (window.width < window.height) {
        const scene::Camera camera = camera_centred_in(window, tile);
        const int height = std::min(camera.view.y, window.width * end_panel.height / end_panel.width + 1);
        const int cliff = std::min(tile, camera.view.y - height);
        return {Arrangement::above_and_below,
                camera,
                {{0, 0, window.width, height}, end_panel},
                {{0, camera.view.bottom() + cliff, window.width, height}, end_panel}};
    }
    const scene::Camera camera = camera_with_headroom(window, tile);
    const Rect field = camera.view;
    const int width = std::min(field.x, window.height * side_panel.width / side_panel.height + 2 * tile);
    return {Arrangement::beside,
            camera,
            {{field.x - width, 0, width, window.height}, side_panel},
            {{field.right(), 0, width, window.height}, side_panel}};
}

FieldLayout with_narrow_panels(const ui::Viewport& viewport, int tile) {
    const Rect window = viewport.whole();
    const scene::Camera camera = camera_with_headroom(window, tile);
    const int width = camera.view.x;
    const int height = std::min(window.height, width * narrow_panel.height / narrow_panel.width + 1);
    return {Arrangement::narrow_sides,
            camera,
            {{0, 0, width, height}, narrow_panel},
            {{window.width - width, 0, width, height}, narrow_panel}};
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
    const int bar_height = std::max(
        least_height,
        std::min(height / slim_bars_in_a_window, width * slim_bar_size.height / slim_bar_size.width));
    const ui::Canvas bar({0, 0, width, bar_height}, {std::clamp(width * slim_bar_size.height / bar_height,
                                                                slim_bar_size.width, widest_slim_bar),
                                                     slim_bar_size.height});
    const Rect below_bar{0, bar_height, width, height - bar_height};
    const scene::Camera camera = camera_with_headroom(below_bar, largest_tile_in(below_bar.size()));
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
    for (const auto arrange : {with_panels, with_narrow_panels})
        for (int tile = largest_tile_in(viewport.size);
             tile > 0 && tile * field_tiles * 100 >= shorter_side * least_field_percent; --tile)
            if (const FieldLayout layout = arrange(viewport, tile);
                layout.first.scale() >= viewport.pixels_per_point)
                return layout;
    return with_slim_bar(viewport);
}

}
