#include "voxel_tanks/screens/common/tool_layout.hpp"

namespace vt::screens {
namespace {

constexpr Size status_bar_size{400, 44};
constexpr int tray_margin = 2;
constexpr Size tool_column_size{170, 440};
constexpr Size tool_block_size{400, 200};
constexpr int widest_block = 480;

int scaled(int units, float scale) {
    return -floored(-real(units) * scale);
}

ToolLayout with_column(const ui::Viewport& viewport) {
    const auto [width, height] = viewport.size;
    const float scale = std::max(viewport.pixels_per_point, std::min(real(height) / 480, real(width) / 680));
    const int bar = scaled(status_bar_size.height, scale);
    const int tile =
        std::max(1, std::min(width - scaled(tool_column_size.width, scale), height - bar) / field_tiles);
    const int side = std::max(tile * field_tiles, scaled(status_bar_size.width, scale));
    const int left = (width - side - scaled(tool_column_size.width, scale)) / 3;
    const int top = (height - bar - tile * field_tiles) / 2;
    return {ToolArrangement::column_with_status_bar,
            camera_centred_in({left, top + bar, side, tile * field_tiles}, tile),
            {{left, top, side, bar}, {floored(real(side) / scale), status_bar_size.height}},
            {{left + side, 0, width - left - side, height}, tool_column_size}};
}

ToolLayout with_block(const ui::Viewport& viewport) {
    const auto [width, height] = viewport.size;
    const float scale = std::max(viewport.pixels_per_point, std::min(real(width) / 400, real(height) / 640));
    const int bar = scaled(status_bar_size.height, scale);
    const int block = scaled(tool_block_size.height, scale);
    const int tile = std::max(1, std::min(width, height - bar - block) / field_tiles);
    const int across = std::clamp(floored(real(width) / scale), tool_block_size.width, widest_block);
    return {ToolArrangement::block_with_status_bar,
            camera_centred_in({0, bar, width, height - bar - block}, tile),
            {{0, 0, width, bar}, {across, status_bar_size.height}},
            {{0, height - block, width, block}, {across, tool_block_size.height}}};
}

}

ui::Widgets tool_tray(const ToolLayout& layout) {
    const Size size = layout.tools.design();
    return {ui::Widget{layout.tools.place(Rect{0, 0, size.width, size.height}.inset(tray_margin, 0)),
                       layout.tools.line(), ui::Panel{}}};
}

ToolLayout lay_out_tools(const ui::Viewport& viewport) {
    if (const FieldLayout wide = lay_out_field(viewport); wide.arrangement == Arrangement::beside)
        return {ToolArrangement::column_with_status_column, wide.camera, wide.first, wide.second};
    const bool column_fits = real(viewport.size.width) >=
                             real(status_bar_size.width + tool_column_size.width) * viewport.pixels_per_point;
    const ToolLayout column = with_column(viewport);
    const ToolLayout block = with_block(viewport);
    return column_fits && column.camera.tile >= block.camera.tile ? column : block;
}

}
