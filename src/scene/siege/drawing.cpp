#include "../battle/layers.hpp"
#include "../defense/drawing/attacker_drawing.hpp"
#include "../defense/drawing/layers.hpp"
#include "charge_drawing.hpp"
#include "shot_drawing.hpp"

namespace vt::scene {
namespace {

constexpr Vec3 trait_emblem_offset{0, -26, 10};
constexpr float trait_emblem_spacing = 11;

void draw_boss_traits(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state,
                      const AttackerStack& stack) {
    const auto first_boss =
        std::ranges::find(state.site.attackers, defense::AttackerKind::boss,
                          [](const defense::Attacker& attacker) { return attacker.spawn.attacker_kind; });
    if (stack.leader != std::to_address(first_boss) || stack.leader->travelled < defense::cell_length / 2)
        return;
    const std::vector<siege::Trait> traits =
        traits_in_era(state, scene.rules, era_of_wave(scene.rules, state.site.wave));
    Vec3 at = stack_position(frame, stack) + trait_emblem_offset;
    at.x -= trait_emblem_spacing * real(static_cast<int>(traits.size()) - 1) / 2;
    for (const siege::Trait trait : traits) {
        const auto [model, style] = emblem_of(frame.scene.sprites.library(), trait);
        frame.renderer.draw_model(model, style, at);
        at.x += trait_emblem_spacing;
    }
}

}

void draw(ui::DrawList& list, SiegeScene& scene, const siege::State& state, const PlacementState& placement,
          Rect window, Camera camera, float ticks_back) {
    DefenseScene& site = scene.site;
    const Vec3 shake = site.effects.shake_offset + scene.tank.effects.shake_offset;
    ModelRenderer renderer(list, site.full_motion ? camera.shaken_by(shake) : camera, site.sprites);
    const DefenseFrame frame{renderer, site, state.site, placement, ticks_back, seconds_shown(site)};
    const FrameState tank_frame = frame_of(scene.tank, state.field, 1 - std::min(1.0F, ticks_back));
    const std::vector<AttackerStack> stacks = site.stacker.stacks_of(state.site, site.rules, site.art);
    const bool aims = scene.shows_aim_line && state.tank().alive && !state.is_over();
    if (!prepare_site(frame, camera, window)) return site.site.field().draw_fade_in(renderer);
    draw_ground_layer(frame);

    draw_ground_layer(renderer, scene.tank, tank_frame);
    if (aims) draw_lender_glows(frame, scene, state);
    draw_object_layer(renderer, scene.tank, tank_frame);
    draw_object_layer(frame, stacks);
    draw_effect_layer(frame);
    if (site.full_motion) draw_dimming(renderer, scene.shot, window);
    if (aims) draw_charge_line(frame, scene, state);
    draw_beam(renderer, scene.shot);
    draw_effect_layer(renderer, scene.tank, tank_frame);
    draw_charged_shells(frame, scene, state);
    for (const AttackerStack& stack : stacks) draw_boss_traits(frame, scene, state, stack);
    draw_overlay_layer(frame, stacks);
    draw_recharge_bars(frame, scene, state);
    if (aims) draw_target_marks(frame, scene, state);
    draw_shot_figures(renderer, scene.shot, site.full_motion);
    draw_overlay_layer(renderer, scene.tank, tank_frame);
    site.site.field().draw_fade_in(renderer);
}

}
