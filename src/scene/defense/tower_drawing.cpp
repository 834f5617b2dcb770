#include "tower_drawing.hpp"

#include "placement_drawing.hpp"
#include "positions.hpp"
#include "progress_bar.hpp"
#include "shot_styles.hpp"

namespace vt::scene {
namespace {

constexpr float pad_height = 1;
constexpr float lifted_height = 7;
constexpr float carried_height = 16;
constexpr float in_front_of_everything = 2 * field_voxels;

void draw_tower(const DefenseFrame& frame, const defense::Tower& tower, Vec3 at, const TurretPose& pose,
                float edge) {
    const auto [model, style] = frame.scene.art.of(tower, pose.turns);
    frame.renderer.draw_sorted(model, style, at, edge);
}

}

void draw_tower_on(const DefenseFrame& frame, const defense::Pad& pad) {
    const bool in_hand = pad.id == frame.placement.held_from;
    const std::optional<defense::Tower> merged = merge_preview_on(frame, pad);
    if (!pad.tower || (in_hand && frame.placement.carried_at)) return;
    const Vec3 at =
        pad_position(pad) + above(in_hand ? lifted_height + around(frame.seconds, 1).x : pad_height);
    draw_tower(frame, merged.value_or(*pad.tower), at, frame.scene.turrets[index_of(pad.id)],
               nearness_of(at));
}

void draw_carried_tower(const DefenseFrame& frame) {
    if (!frame.placement.held || !frame.placement.carried_at) return;
    draw_tower(frame, *frame.placement.held, *frame.placement.carried_at + above(carried_height), {},
               in_front_of_everything);
    frame.renderer.flush_sorted();
}

void draw_tower_status(const DefenseFrame& frame, const defense::Pad& pad) {
    if (!pad.tower || (pad.id == frame.placement.held_from && frame.placement.carried_at)) return;
    const Vec3 at = pad_position(pad);
    const std::optional<defense::Tower> merged = merge_preview_on(frame, pad);
    frame.renderer.draw_badge(std::to_string(merged.value_or(*pad.tower).level), at + Vec3{0, 11},
                              merged ? ui::theme::good : ui::theme::accent, ui::theme::shadow);
    if (running(pad.tower->setting_up))
        draw_bar(frame, at + above(24), 20,
                 1 - share_of(pad.tower->setting_up, frame.scene.rules.set_up_moved), ui::theme::accent);
}

void draw_tracer(const DefenseFrame& frame, const Tracer& tracer) {
    constexpr int dots = 14;
    const ShotStyle& style = shot_styles[index_of(tracer.kind)];
    const Colour colour = mixed(colour_of(tracer.kind), white, 0.6F);
    const int tail = floored(tracer.life.progress() * dots);
    const int head = frame.scene.full_motion ? dots : tail;
    for (int dot = tail; dot <= head; ++dot) {
        const float share = real(dot) / dots;
        frame.renderer.draw_rect(
            tracer.from + (tracer.to - tracer.from) * share + above(style.tracer_arc * share * (1 - share)),
            style.tracer_size * (0.5F + share), style.tracer_size * (0.5F + share), colour);
    }
}

}
