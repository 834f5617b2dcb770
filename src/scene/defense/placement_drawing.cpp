#include "placement_drawing.hpp"

#include "positions.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

bool can_merge_with(const DefenseFrame& frame, const defense::Pad& pad) {
    return frame.placement.held && pad.tower && pad.id != frame.placement.held_from &&
           pad.tower->matches(*frame.placement.held);
}

void draw_corners(const DefenseFrame& frame, Vec3 centre, float half, Colour colour) {
    for (const float x : {-1.0F, 1.0F}) {
        for (const float y : {-1.0F, 1.0F}) {
            frame.renderer.draw_rect(centre + Vec3{x * (half - 3), y * half}, 8, 2, colour);
            frame.renderer.draw_rect(centre + Vec3{x * half, y * (half - 3)}, 2, 8, colour);
        }
    }
}

}

std::optional<defense::Tower> merge_preview_on(const DefenseFrame& frame, const defense::Pad& pad) {
    return pad.id == frame.placement.target && can_merge_with(frame, pad) ? frame.placement.result
                                                                          : std::nullopt;
}

void draw_pad_highlight(const DefenseFrame& frame, const defense::Pad& pad) {
    const float pulse = 0.75F + around(frame.seconds * 1.5F, 0.25F).x;
    if (can_merge_with(frame, pad) && frame.scene.full_motion)
        frame.renderer.draw_glow(frame.scene.sprites.glow(), pad_position(pad), 28, ui::theme::accent, pulse);
    else if (frame.placement.held && frame.placement.affordable && !pad.tower && !pad.buried)
        frame.renderer.draw_rect(pad_position(pad), 22, 22, faded(white, 0.3F * pulse));
}

void draw_pad_selection(const DefenseFrame& frame, const defense::Pad& pad) {
    const Vec3 at = pad_position(pad);
    if (pad.id == frame.placement.target)
        draw_corners(frame, at, pad_half_side, frame.placement.result ? ui::theme::good : ui::theme::danger);
    else if (can_merge_with(frame, pad) || pad.id == frame.placement.selected)
        draw_corners(frame, at, pad_half_side, can_merge_with(frame, pad) ? ui::theme::accent : white);
}

void draw_cursor(const DefenseFrame& frame) {
    if (frame.placement.cursor)
        draw_corners(frame, pad_position(frame.state, *frame.placement.cursor),
                     pad_half_side + 2 + around(frame.seconds, 0.8F).x, white);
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
    frame.renderer.draw_dotted_ring(centre + Vec3{0, 0.8F}, radius, 3.5F, 2, ui::theme::shadow);
    frame.renderer.draw_dotted_ring(centre, radius, 3.5F, 2, mixed(colour_of(tower->kind), white, 0.4F));
}

}
