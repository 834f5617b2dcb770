#include "road_drawing.hpp"

#include "positions.hpp"

namespace vt::scene {
namespace {

constexpr float gate_setback = 7;
constexpr float route_marker_spacing = 30;

}

void draw_route_arrows(const DefenseFrame& frame) {
    const Length spacing = rounded(route_marker_spacing / tile_voxels * tile_length);
    for (Length along_road = rounded(std::fmod(frame.seconds * 0.7F, 1.0F) * real(spacing));
         along_road < frame.state.road.length(); along_road += spacing) {
        const Direction heading = frame.state.road.heading_at(along_road);
        for (int barb = -2; barb <= 2; ++barb)
            frame.renderer.draw_rect(position_of(frame.state.road.point_at(along_road)) +
                                         towards(clockwise(heading), real(barb) * 1.5F) -
                                         towards(heading, real(std::abs(barb)) * 1.5F),
                                     1.5F, 1.5F, faded(frame.scene.field.landscape().mud_dark, 0.5F));
    }
}

void draw_gate_and_base(const DefenseFrame& frame) {
    const defense::RoadCell& first = frame.state.road.cells.front();
    const Vec3 gate = position_of(centre_of(first.cell)) - towards(first.departure, gate_setback);
    const Vec3 base = position_of(centre_of(frame.state.road.cells.back().cell));
    frame.draw_sorted(frame.scene.art.gate(), gate);
    frame.draw_sorted(frame.scene.art.base(frame.state.phase == defense::Phase::lost), base);
}

}
