#include "voxel_tanks/voxel/height_map.hpp"

#include "voxel_tanks/voxel/projection.hpp"

namespace vt::voxel {
namespace {

constexpr int longest_shadow = 8;
constexpr int overhang_rows = 2;
constexpr float ground_rim_brightening = 1.08F;

constexpr auto sunward_steps = [] {
    std::array<Pixel, longest_shadow> steps{};
    for (int up = 1; up <= longest_shadow; ++up)
        steps[up - 1] = {rounded(shadow_east * real(up)), rounded(shadow_south * real(up))};
    return steps;
}();

Light light_on(const HeightMap& height_map, int x, int y) {
    const int height = height_map.at(x, y).height;
    for (int up = 1; up <= longest_shadow; ++up)
        if (height_map.at(x - sunward_steps[up - 1].x, y - sunward_steps[up - 1].y).shadow_height >=
            height + up)
            return up == 1 && height_map.at(x - 1, y).shadow_height == height + 1
                       ? (shadow_light + Light{}) * 0.5F
                       : shadow_light;
    const bool rim = height_map.at(x, y - 1).height < height || height_map.at(x - 1, y).height < height;
    return Light{} * (rim ? ground_rim_brightening : 1);
}

void fill_rows(Bitmap& bitmap, int x, int first, int count, Colour colour) {
    for (int y = std::max(0, first); y < std::min(bitmap.height(), first + count); ++y)
        bitmap.at(x, y) = colour;
}

}

void stamp_model(HeightMap& height_map, const Model& model, Pixel corner) {
    const Pixel middle{std::clamp(corner.x + model.width() / 2, 0, height_map.width() - 1),
                       std::clamp(corner.y + model.depth() / 2, 0, height_map.height() - 1)};
    const int base = height_map.at(middle.x, middle.y).height;
    model.for_each_voxel([&](int x, int y, int z, const Material& material) {
        if (!height_map.holds(corner.x + x, corner.y + y)) return;
        Column& column = height_map.at(corner.x + x, corner.y + y);
        column.side = column.height == base ? material.colour : column.top;
        column.top = material.colour;
        column.height = static_cast<std::int16_t>(base + z);
        column.shadow_height = std::max(column.shadow_height, column.height);
    });
}

Bitmap bake_height_map(const HeightMap& height_map) {
    const int columns = height_map.width() - 2 * height_map_margin;
    const int rows = height_map.height() - 2 * height_map_margin;
    Bitmap bitmap({columns, rows * top_pixels});
    for (int row = -overhang_rows; row < rows + overhang_rows; ++row) {
        for (int x = 0; x < columns; ++x) {
            const Pixel at{x + height_map_margin, row + height_map_margin};
            const Column& column = height_map.at(at.x, at.y);
            const int top = row * top_pixels - column.height * front_pixels;
            fill_rows(bitmap, x, top, top_pixels, lit(column.top, light_on(height_map, at.x, at.y)));
            if (const int drop = column.height - height_map.at(at.x, at.y + 1).height; drop > 0)
                fill_rows(bitmap, x, top + top_pixels, drop * front_pixels,
                          lit(column.side, front_light * rim_brightening));
        }
    }
    return bitmap;
}

}
