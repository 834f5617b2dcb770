#include "replay_layout.hpp"

#include "voxel_tanks/screens/common/field_layout.hpp"

namespace vt::screens {
namespace {

constexpr Size replay_column{176, 420};
constexpr Size replay_strip{440, 48};
constexpr int widest_replay_strip = 560;
constexpr int replay_strips = 3;

int pixels_for_units(int units, float scale) {
    return -floored(-real(units) * scale);
}

ui::Canvas strip_across(Rect area, float scale) {
    return {area,
            {std::clamp(floored(real(area.width) / scale), replay_strip.width, widest_replay_strip),
             replay_strip.height}};
}

ReplayLayout with_replay_columns(const ui::Viewport& viewport) {
    constexpr Size design{640, 540};
    const auto [width, height] = viewport.size;
    const float scale = std::max(viewport.pixels_per_point,
                                 std::min(real(width) / design.width, real(height) / design.height));
    const int strip = pixels_for_units(replay_strip.height, scale);
    const int side = pixels_for_units(replay_column.width, scale);
    const int tile = std::max(1, std::min(width - side, height - strip) / field_tiles);
    const bool has_two = tile * field_tiles + 2 * side <= width;
    const int left = has_two ? 0 : side;
    const scene::Camera camera = camera_centred_in({left, 0, width - left, height - strip}, tile);
    const Size column{replay_column.width,
                      std::max(replay_column.height, floored(real(height - strip) / scale))};
    const ui::Canvas status({camera.view.x - side, 0, side, height - strip}, column);
    return {has_two ? ReplayArrangement::two_columns : ReplayArrangement::one_column, camera, status,
            has_two ? ui::Canvas({camera.view.right(), 0, side, height - strip}, column) : status,
            strip_across({0, height - strip, width, strip}, scale)};
}

ReplayLayout with_replay_strips(const ui::Viewport& viewport) {
    constexpr int design_height = 640;
    const auto [width, height] = viewport.size;
    const float scale = std::max(viewport.pixels_per_point,
                                 std::min(real(width) / replay_strip.width, real(height) / design_height));
    const int strip = pixels_for_units(replay_strip.height, scale);
    const int tile = std::max(1, std::min(width, height - replay_strips * strip) / field_tiles);
    const scene::Camera camera =
        camera_centred_in({0, 2 * strip, width, height - replay_strips * strip}, tile);
    return {ReplayArrangement::strips, camera, strip_across({0, camera.view.y - strip, width, strip}, scale),
            strip_across({0, camera.view.y - 2 * strip, width, strip}, scale),
            strip_across({0, camera.view.bottom(), width, strip}, scale)};
}

}

ReplayLayout lay_out_replay(const ui::Viewport& viewport) {
    const ReplayLayout columns = with_replay_columns(viewport);
    const ReplayLayout strips = with_replay_strips(viewport);
    return columns.camera.tile >= strips.camera.tile ? columns : strips;
}

}
