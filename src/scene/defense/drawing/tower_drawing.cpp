#include "tower_drawing.hpp"

#include "../positions.hpp"
#include "../tower_looks.hpp"
#include "night_light.hpp"
#include "placement_drawing.hpp"
#include "progress_bar.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"

namespace vt::scene {
namespace {

constexpr float lifted_height = 7;
constexpr float carried_height = 13;
constexpr float hop_height = 5;
constexpr float silenced_mark_height = 24;
constexpr float turret_recoil = 1.6F;
constexpr float spire_offset = 8.5F;
constexpr Vec3 tag_offset{7.5F, 8.5F};
constexpr Colour tag_face = rgb(0xfff0c8);
constexpr Vec3 set_up_bar_offset{-2, -15};
constexpr float set_up_bar_width = 16;
constexpr float in_front_of_everything = 2 * field_voxels;

void draw_tower(const DefenseFrame& frame, const defense::Tower& tower, Vec3 at, const TurretPose& pose,
                float nearness) {
    const TowerParts parts = frame.scene.art.of(tower, pose.turns);
    const Vec3 deck = at + above(real(parts.plinth.model.height()));
    const std::optional<NightLight> night = light_on_tower(frame, at);
    const auto draw_part = [&](StyledModel part, Vec3 place) {
        part.style.night = night;
        frame.renderer.draw_sorted(part.model, part.style, place, nearness);
    };
    const auto draw_spires = [&](float south) {
        if (parts.spire)
            for (const float east : {-spire_offset, spire_offset})
                draw_part(*parts.spire, deck + Vec3{east, south});
    };
    const bool recoils = frame.scene.full_motion && look_of(tower.kind).shot.at_muzzle;
    draw_part(parts.plinth, at);
    draw_spires(-spire_offset);
    draw_part(parts.turret,
              deck - around(pose.turns, recoils ? ease::in_quad(pose.recoil) * turret_recoil : 0));
    draw_spires(spire_offset);
}

}

void draw_tower_on(const DefenseFrame& frame, const defense::Pad& pad) {
    const bool in_hand = pad.id == frame.placement.held_from;
    if (!pad.tower || (in_hand && frame.placement.carried_at)) return;
    const TurretPose& pose = frame.scene.turrets[index_of(pad.id)];
    const float hop = frame.scene.full_motion ? 4 * pose.bounce * (1 - pose.bounce) * hop_height : 0;
    const Vec3 at =
        pad_position(pad) + above(in_hand ? lifted_height + around(frame.seconds, 1).x : pad_height + hop);
    draw_tower(frame, merge_preview_on(frame, pad).value_or(*pad.tower), at, pose, nearness_of(at));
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
    frame.renderer.draw_tag(std::to_string(merged.value_or(*pad.tower).level), at + tag_offset,
                            voxel::outline_colour, merged ? signal::allowed : tag_face);
    if (running(pad.tower->silenced))
        frame.renderer.draw_model("siege/mark_silenced", {.finish = SpriteFinish::outlined},
                                  at + above(silenced_mark_height));
    if (running(pad.tower->setting_up))
        draw_bar(frame, at + set_up_bar_offset, set_up_bar_width,
                 1 - share_of(pad.tower->setting_up, frame.scene.rules.set_up_moved), signal::reward);
}

}
