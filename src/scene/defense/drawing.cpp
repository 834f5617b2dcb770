#include "../common/effect_drawing.hpp"
#include "attacker_drawing.hpp"
#include "placement_drawing.hpp"
#include "positions.hpp"
#include "road_drawing.hpp"
#include "tower_drawing.hpp"

namespace vt::scene {
namespace {

void draw_ground_layer(const DefenseFrame& frame) {
    frame.scene.field.draw_ground(frame.renderer, frame.seconds);
    if (frame.state.phase == defense::Phase::preparation) draw_route_arrows(frame);
    for (const defense::Pad& pad : frame.state.build_state.pads)
        frame.renderer.draw_decal(frame.scene.art.of(pad), pad_position(pad));
    for (const defense::Pad& pad : frame.state.build_state.pads) draw_pad_highlight(frame, pad);
}

void draw_object_layer(const DefenseFrame& frame, const std::vector<AttackerStack>& stacks) {
    for (const Scenery& prop : frame.scene.scenery)
        frame.renderer.draw_sorted(prop.sprite, prop.at, prop.at.y + tile_voxels);
    for (const defense::Pad& pad : frame.state.build_state.pads) draw_tower_on(frame, pad);
    draw_gate_and_base(frame);
    for (const AttackerStack& stack : stacks) draw_attacker(frame, stack);
    frame.renderer.flush_sorted();
}

void draw_effect_layer(const DefenseFrame& frame) {
    DefenseScene& scene = frame.scene;
    for (const Tracer& tracer : scene.tracers) draw_tracer(frame, tracer);
    if (!scene.full_motion) return draw_debris_and_smoke(frame.renderer, scene.sprites, scene.effects, 1);
    draw_particles(frame.renderer, scene.sprites, scene.effects, 1);
    scene.field.draw_weather(frame.renderer, frame.seconds);
}

void draw_overlay_layer(const DefenseFrame& frame, const std::vector<AttackerStack>& stacks) {
    for (const AttackerStack& stack : stacks) draw_health_and_count(frame, stack);
    for (const defense::Pad& pad : frame.state.build_state.pads) {
        draw_pad_selection(frame, pad);
        draw_tower_status(frame, pad);
    }
    draw_range(frame);
    draw_cursor(frame);
    draw_carried_tower(frame);
    draw_floating_texts(frame.renderer, frame.scene.effects);
}

}

void draw(ui::DrawList& list, DefenseScene& scene, const defense::State& state,
          const PlacementState& placement, Camera camera, float ticks_back) {
    SceneRenderer renderer(list, scene.full_motion ? camera.shaken_by(scene.effects.shake_offset) : camera);
    const float seconds = scene.full_motion ? real(scene.clock.count()) / ticks_per_second : 0;
    const DefenseFrame frame{renderer, scene, state, placement, ticks_back, seconds};
    const std::vector<AttackerStack> stacks = scene.stacker.stacks_of(state, scene.rules, scene.art);
    list.emplace_back(ui::Clip{camera.view});
    draw_ground_layer(frame);
    draw_object_layer(frame, stacks);
    draw_effect_layer(frame);
    draw_overlay_layer(frame, stacks);
    list.emplace_back(ui::Clip{});
}

}
