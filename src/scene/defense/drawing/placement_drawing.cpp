#include "placement_drawing.hpp"

#include "../positions.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"

namespace vt::scene {
namespace {

constexpr float corner_inset = 2;
constexpr float cursor_margin = 2;
constexpr float twin_glow_radius = 22;
constexpr Colour twin_glow = rgb(0x9a8020);
constexpr float range_cube_side = 1.4F;

bool can_merge_with(const DefenseFrame& frame, const defense::Pad& pad) {
    return frame.placement.held && pad.tower && pad.id != frame.placement.held_from &&
           pad.tower->matches(*frame.placement.held);
}

void draw_corners(const DefenseFrame& frame, Vec3 centre, float half, Colour colour) {
    for (const Direction side : directions)
        frame.renderer.draw_model(
            "defense/marks/corner",
            {.finish = SpriteFinish::outlined, .angle = angle_of(turns_of(side)), .barrel = colour},
            centre + towards(side, half - corner_inset) + towards(anticlockwise(side), half - corner_inset) +
                above(pad_height));
}

}

std::optional<defense::Tower> merge_preview_on(const DefenseFrame& frame, const defense::Pad& pad) {
    return pad.id == frame.placement.target && can_merge_with(frame, pad) ? frame.placement.result
                                                                          : std::nullopt;
}

void draw_pad_highlight(const DefenseFrame& frame, const defense::Pad& pad) {
    const float pulse = 0.75F + around(frame.seconds * 1.5F, 0.25F).x;
    if (can_merge_with(frame, pad) && frame.scene.full_motion)
        frame.renderer.draw_glow(frame.scene.sprites.glow(), pad_position(pad), twin_glow_radius, twin_glow,
                                 pulse);
    else if (frame.placement.held && frame.placement.affordable && !pad.tower && !pad.buried)
        frame.renderer.draw_rect(pad_position(pad) + above(pad_height), 2 * (pad_half_side - 1),
                                 2 * (pad_half_side - 1), faded(signal::allowed, 0.4F * pulse));
}

void draw_pad_selection(const DefenseFrame& frame, const defense::Pad& pad) {
    const Vec3 at = pad_position(pad);
    if (pad.id == frame.placement.target)
        draw_corners(frame, at, pad_half_side, frame.placement.result ? signal::allowed : signal::danger);
    else if (can_merge_with(frame, pad) || pad.id == frame.placement.selected)
        draw_corners(frame, at, pad_half_side, can_merge_with(frame, pad) ? signal::reward : white);
}

void draw_cursor(const DefenseFrame& frame) {
    if (frame.placement.cursor)
        draw_corners(frame, pad_position(frame.state, *frame.placement.cursor),
                     pad_half_side + cursor_margin + around(frame.seconds, 0.8F).x, white);
}

void draw_range(const DefenseFrame& frame) {
    const std::optional<defense::PadId> pad =
        frame.placement.target ? frame.placement.target : frame.placement.selected;
    std::optional<defense::Tower> tower =
        frame.placement.result ? frame.placement.result : frame.placement.held;
    if (!tower && pad) tower = frame.state.build_state.pad(*pad).tower;
    if (!tower || (!pad && !frame.placement.carried_at)) return;
    const Vec3 centre = frame.placement.target || !frame.placement.carried_at
                            ? pad_position(frame.state, *pad)
                            : *frame.placement.carried_at;
    const float radius = in_voxels(reach_of(frame.scene.rules, *tower));
    frame.renderer.draw_cube_ring(centre, radius, range_cube_side,
                                  mixed(colour_of(tower->kind), white, 0.5F));
}

}
