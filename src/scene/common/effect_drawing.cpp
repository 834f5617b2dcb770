#include "effect_drawing.hpp"

#include <cmath>

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr Ticks text_fade_time{14};
constexpr Ticks briefest_smoke{16};
constexpr Ticks track_fade_time = 3s;
constexpr Ticks scorch_fade_time = 2s;
constexpr float fade_steps = 5;
constexpr float puff_starting_size = 0.6F;
constexpr float puff_growing_share = 0.12F;
constexpr float tones_per_shade = 3;
constexpr float nearness_per_shade = 5;
constexpr float track_mark_length = 1.1F;
constexpr float track_mark_width = 2.8F;
constexpr float shockwave_dot_spacing = 3.2F;
constexpr auto smoke_colours = one_for_each<SmokeShade>(
    rgb(0xfffdf0), rgb(0xffd028), rgb(0xff8410), rgb(0xe8431f), rgb(0x4d4450), rgb(0x9390a0), rgb(0xf4f2f4));

float stepped_fade(const Lifetime& life, Ticks last) {
    return std::ceil(life.fade_over(last) * fade_steps) / fade_steps;
}

float side_of(const Particle& particle) {
    return particle.size *
           (1 - eased(particle.life.easing, 1 - particle.life.fade_over(particle_shrink_time)));
}

Vec3 position_between_ticks(const auto& moving, float between_ticks) {
    return moving.at - moving.velocity * (1 - between_ticks);
}

void draw_track_mark(SceneRenderer& renderer, const TrackMark& mark) {
    const bool sideways = is_horizontal(mark.heading);
    for (const float side : {-half_track_gauge, half_track_gauge})
        renderer.draw_rect(mark.at + towards(clockwise(mark.heading), side),
                           sideways ? track_mark_length : track_mark_width,
                           sideways ? track_mark_width : track_mark_length,
                           faded(mark.colour, stepped_fade(mark.life, track_fade_time)));
}

void draw_scorch(ModelRenderer& renderer, const Scorch& scorch) {
    const float opacity = stepped_fade(scorch.life, scorch_fade_time);
    renderer.draw_ground_picture(renderer.sprites().scorch(), scorch.at, scorch.side, opacity);
    if (scorch.wreck_angle)
        renderer.draw_model("tanks/wreck",
                            {.finish = SpriteFinish::with_shadow, .angle = *scorch.wreck_angle}, scorch.at,
                            opacity);
}

float coolness_of(const Puff& puff) {
    const auto first = static_cast<float>(index_of(puff.first));
    const auto last = static_cast<float>(index_of(puff.last));
    return real(rounded(lerp(first, last, puff.life.progress()) * tones_per_shade)) / tones_per_shade;
}

void draw_puff(ModelRenderer& renderer, const Puff& puff, EffectDetail detail, float between_ticks) {
    const float progress = puff.life.progress();
    const float size =
        progress < puff_growing_share
            ? lerp(puff_starting_size, 1, progress / puff_growing_share)
            : 1 - eased(puff.life.easing, (progress - puff_growing_share) / (1 - puff_growing_share));
    const float coolness = detail == EffectDetail::full ? coolness_of(puff) : index_of(SmokeShade::grey);
    const auto shade = static_cast<std::size_t>(coolness);
    const Colour colour =
        mixed(smoke_colours[shade], smoke_colours[std::min(shade + 1, smoke_colours.size() - 1)],
              coolness - std::floor(coolness));
    renderer.draw_cube(position_between_ticks(puff, between_ticks), puff.side * size,
                       lit(colour, light_of(puff.tint)),
                       shade < index_of(SmokeShade::soot) ? CubeFinish::glowing : CubeFinish::lit);
}

void draw_puffs(ModelRenderer& renderer, const Effects& effects, EffectDetail detail, float between_ticks) {
    std::vector<const Puff*> shown;
    for (const Puff& puff : effects.puffs)
        if (puff.life.has_started() && (detail == EffectDetail::full || puff.life.span >= briefest_smoke))
            shown.push_back(&puff);
    std::ranges::stable_sort(shown, {}, [](const Puff* puff) {
        return nearness_of(puff->at) / 2 + puff->at.z -
               static_cast<float>(index_of(puff->first)) * nearness_per_shade;
    });
    for (const Puff* puff : shown) draw_puff(renderer, *puff, detail, between_ticks);
}

void draw_flashes_and_shockwaves(ModelRenderer& renderer, const Effects& effects) {
    for (const Flash& flash : effects.flashes)
        if (flash.life.has_started())
            renderer.draw_glow(renderer.sprites().glow(), flash.at, flash.radius, flash.colour,
                               1 - flash.life.eased_progress());
    for (const Shockwave& wave : effects.shockwaves) {
        if (!wave.life.has_started()) continue;
        const float left = 1 - wave.life.progress();
        renderer.draw_dotted_ring(wave.at, wave.radius * wave.life.eased_progress(), shockwave_dot_spacing,
                                  0.5F + 2 * left, faded(wave.colour, std::min(1.0F, 2 * left)));
    }
}

}

void draw_ground_effects(ModelRenderer& renderer, const Effects& effects, float between_ticks) {
    for (const TrackMark& mark : effects.tracks) draw_track_mark(renderer, mark);
    for (const Scorch& scorch : effects.scorches) draw_scorch(renderer, scorch);
    for (const Particle& particle : effects.particles)
        if (particle.life.has_started() && !particle.is_spark)
            renderer.draw_cube_shadow(position_between_ticks(particle, between_ticks), side_of(particle));
    for (const Particle& particle : effects.particles)
        if (particle.life.has_started() && particle.rests())
            renderer.draw_cube(particle.at, side_of(particle), particle.colour);
}

void draw_airborne_effects(ModelRenderer& renderer, const Effects& effects, EffectDetail detail,
                           float between_ticks) {
    if (detail == EffectDetail::full) draw_flashes_and_shockwaves(renderer, effects);
    for (const Particle& particle : effects.particles)
        if (particle.life.has_started() && !particle.rests() &&
            (detail == EffectDetail::full || !particle.is_spark))
            renderer.draw_cube(position_between_ticks(particle, between_ticks), side_of(particle),
                               particle.colour, particle.is_spark ? CubeFinish::glowing : CubeFinish::lit);
    draw_puffs(renderer, effects, detail, between_ticks);
}

void draw_floating_texts(SceneRenderer& renderer, const Effects& effects) {
    for (const FloatingText& text : effects.floating_texts)
        if (text.life.has_started())
            renderer.draw_text(text.text, text.at + text.travel * text.life.eased_progress(), text.height,
                               text.colour, text.life.fade_over(text_fade_time));
}

}
