#include "shapes.hpp"

#include <algorithm>
#include <cmath>

#include "voxel_tanks/core/distance_field.hpp"

namespace vt::editor {
namespace {

using Tiles = std::vector<Tile>;

void trace_line(Tiles& trace, Tile from, Tile to) {
    const int steps = std::max({1, std::abs(to.x - from.x), std::abs(to.y - from.y)});
    const auto part = [steps](int whole, int step) {
        return static_cast<int>(std::lround(1.0 * whole * step / steps));
    };
    for (int step = 0; step <= steps; ++step)
        trace.push_back({from.x + part(to.x - from.x, step), from.y + part(to.y - from.y, step)});
}

Tiles trace_through(const Tiles& points) {
    Tiles trace{points.front()};
    for (std::size_t next = 1; next < points.size(); ++next)
        trace_line(trace, points[next - 1], points[next]);
    return trace;
}

Tiles trace_block(Tile from, Tile to) {
    Tiles trace;
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y)
        trace_line(trace, {from.x, y}, {to.x, y});
    return trace;
}

Tiles trace_region(const TerrainGrid& terrain, Tile seed) {
    const DistanceField steps =
        distances_from(std::array{seed}, [&](Tile tile) { return terrain[tile] == terrain[seed]; });
    Tiles trace;
    std::ranges::copy_if(all_tiles, std::back_inserter(trace),
                         [&](Tile tile) { return steps[tile] != unreachable; });
    return trace;
}

Tiles trace_of(const TerrainGrid& terrain, const Stroke& stroke) {
    const Tile from = stroke.path.front();
    const Tile to = stroke.path.back();
    switch (stroke.tools.tool) {
        case Tool::line: return trace_through({from, to});
        case Tool::frame: return trace_through({from, {to.x, from.y}, to, {from.x, to.y}, from});
        case Tool::block: return trace_block(from, to);
        case Tool::fill: return trace_region(terrain, to);
        case Tool::pen: break;
    }
    return trace_through(stroke.path);
}

}

std::vector<Tile> mirror_images(Tile corner, int side, Mirror mirror) {
    const Tile far{field_tiles - side - corner.x, field_tiles - side - corner.y};
    switch (mirror) {
        case Mirror::across: return {corner, {far.x, corner.y}};
        case Mirror::down: return {corner, {corner.x, far.y}};
        case Mirror::both: return {corner, {far.x, corner.y}, {corner.x, far.y}, far};
        case Mirror::none: break;
    }
    return {corner};
}

Grid<bool> tiles_covered(const TerrainGrid& terrain, const Stroke& stroke) {
    const int brush_size = stroke.tools.brush_size();
    Grid<bool> covered;
    for (const Tile point : trace_of(terrain, stroke))
        for (const Tile image : mirror_images(point, brush_size, stroke.tools.mirror))
            for (int part = 0; part < brush_size * brush_size; ++part)
                covered[{image.x + part % brush_size, image.y + part / brush_size}] = true;
    return covered;
}

}
