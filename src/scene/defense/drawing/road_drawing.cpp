#include "road_drawing.hpp"

#include <cmath>

namespace vt::scene {
namespace {

constexpr float arrows_a_second = 0.7F;
constexpr float arrow_opacity = 0.55F;

}

void draw_route_arrows(const DefenseFrame& frame) {
    const defense::Road& road = frame.state.road;
    const Colour paint = frame.scene.site.field().landscape().mud;
    for (Length travelled = rounded(std::fmod(frame.seconds * arrows_a_second, 1.0F) * defense::cell_length);
         travelled < road.length(); travelled += defense::cell_length)
        frame.renderer.draw_model("defense/marks/arrow",
                                  {.angle = angle_of(turns_of(road.heading_at(travelled))), .paint = paint},
                                  position_of(road.point_at(travelled), -1), arrow_opacity);
}

}
