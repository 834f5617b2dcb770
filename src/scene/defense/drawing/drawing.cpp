#include "../../common/effect_drawing.hpp"
#include "../positions.hpp"
#include "attacker_drawing.hpp"
#include "hazard_drawing.hpp"
#include "layers.hpp"
#include "placement_drawing.hpp"
#include "road_drawing.hpp"
#include "shot_drawing.hpp"
#include "tower_drawing.hpp"

namespace vt::scene {

float seconds_shown(const DefenseScene& scene) {
    return scene.full_motion ? real(scene.clock.count()) / ticks_per_second : 0;
}

bool prepare_site(const DefenseFrame& frame, Camera camera, Rect window) {
    SiteView& site = frame.scene.site;
    site.follow(frame.state, frame.scene.rules);
    site.field().look_through(camera, window);
    return site.field().has_picture();
}

void draw_ground_layer(const DefenseFrame& frame) {
    frame.scene.site.field().draw_ground(frame.renderer, frame.seconds);
    if (frame.state.phase == defense::Phase::preparation) draw_route_arrows(frame);
    draw_ground_effects(frame.renderer, frame.scene.effects, 1);
    draw_hazards(frame);
    for (const defense::Pad& pad : frame.state.build_state.pads) draw_pad_highlight(frame, pad);
}

void draw_object_layer(const DefenseFrame& frame, const std::vector<AttackerStack>& stacks) {
    frame.scene.site.field().draw_walls(frame.renderer);
    for (const defense::Pad& pad : frame.state.build_state.pads) draw_tower_on(frame, pad);
    for (const AttackerStack& stack : stacks) draw_attacker(frame, stack);
    frame.renderer.flush_sorted();
}

void draw_effect_layer(const DefenseFrame& frame) {
    DefenseScene& scene = frame.scene;
    for (const Tracer& tracer : scene.tracers) draw_tracer(frame, tracer);
    draw_airborne_effects(frame.renderer, scene.effects, detail_for(scene.full_motion), 1);
    if (scene.full_motion) scene.site.field().draw_weather(frame.renderer, frame.seconds);
}

void draw_overlay_layer(const DefenseFrame& frame, const std::vector<AttackerStack>& stacks) {
    for (const AttackerStack& stack : stacks) {
        draw_health_and_count(frame, stack);
        draw_afflictions(frame, stack);
    }
    for (const defense::Pad& pad : frame.state.build_state.pads) {
        draw_pad_selection(frame, pad);
        draw_tower_status(frame, pad);
    }
    draw_range(frame);
    draw_cursor(frame);
    draw_carried_tower(frame);
    draw_floating_texts(frame.renderer, frame.scene.effects);
}

void draw(ui::DrawList& list, DefenseScene& scene, const defense::State& state,
          const PlacementState& placement, Rect window, Camera camera, float ticks_back) {
    ModelRenderer renderer(list, scene.full_motion ? camera.shaken_by(scene.effects.shake_offset) : camera,
                           scene.sprites);

    const DefenseFrame frame{renderer, scene, state, placement, ticks_back, seconds_shown(scene)};
    const std::vector<AttackerStack> stacks = scene.stacker.stacks_of(state, scene.rules, scene.art);
    if (!prepare_site(frame, camera, window)) return scene.site.field().draw_fade_in(renderer);
    draw_ground_layer(frame);
    draw_object_layer(frame, stacks);
    draw_effect_layer(frame);
    draw_overlay_layer(frame, stacks);
    scene.site.field().draw_fade_in(renderer);
}

}
