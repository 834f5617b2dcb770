#include "hazard_drawing.hpp"

namespace vt::scene {
namespace {

constexpr float fire_glow_radius = 18;
constexpr float burnt_patch_side = 26;
constexpr Colour fire_glow = rgb(0xc04a10);

}

void draw_hazards(const DefenseFrame& frame) {
    for (const defense::Hazard& hazard : frame.state.hazards) {
        const Vec3 at = position_of(frame.state.road.point_at(hazard.place));
        if (hazard.kind == defense::HazardKind::mine) {
            frame.renderer.draw_model("siege/mine", {.finish = SpriteFinish::outlined}, at);
            continue;
        }
        frame.renderer.draw_ground_picture(frame.scene.sprites.scorch(), at, burnt_patch_side);
        frame.renderer.draw_glow(frame.scene.sprites.glow(), at, fire_glow_radius, fire_glow, 1);
    }
}

}
