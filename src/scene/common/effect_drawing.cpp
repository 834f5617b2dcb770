#include "effect_drawing.hpp"

#include "noise.hpp"

namespace vt::scene {
namespace {

constexpr Ticks particle_shrink_time{12};
constexpr Ticks text_fade_time{14};
constexpr Ticks briefest_smoke{16};
constexpr float puff_starting_size = 0.55F;
constexpr float puff_growing_share = 0.14F;
constexpr float puff_cooling_exponent = 0.85F;

void draw_particle(SceneRenderer& renderer, const Particle& particle, float ticks_back) {
    if (!particle.life.has_started()) return;
    const Vec3 at = particle.at - particle.velocity * ticks_back;
    const float size =
        particle.size * (1 - eased(particle.life.easing, 1 - particle.life.fade_over(particle_shrink_time)));
    if (particle.is_spark) return renderer.draw_rect(at, size, size, particle.colour);
    if (at.z > 1)
        renderer.draw_rect({at.x + at.z * voxel::shadow_east / 2, at.y + at.z * voxel::shadow_south / 2},
                           size, size, voxel::shadow_colour);
    renderer.draw_cube(at, size, particle.colour);
}

void draw_puff(SceneRenderer& renderer, Sprites& sprites, const Puff& puff, float ticks_back) {
    if (!puff.life.has_started()) return;
    const float progress = puff.life.progress();
    const float size =
        progress < puff_growing_share
            ? lerp(puff_starting_size, 1, progress / puff_growing_share)
            : 1 - eased(puff.life.easing, (progress - puff_growing_share) / (1 - puff_growing_share));
    const auto shades = static_cast<float>(index_of(puff.last) - index_of(puff.first) + 1);
    const auto shade = static_cast<SmokeShade>(index_of(puff.first) +
                                               floored(std::pow(progress, puff_cooling_exponent) * shades));
    renderer.draw_decal(sprites.puff(shade, rounded(puff.radius * size)),
                        puff.at - puff.velocity * ticks_back, 1, puff.tint);
}

}

void draw_ground_decals(SceneRenderer& renderer, Sprites& sprites, const Effects& effects) {
    for (const TrackMark& mark : effects.tracks) {
        const bool sideways = is_horizontal(mark.heading);
        for (const float side : {-half_track_gauge, half_track_gauge})
            renderer.draw_rect(mark.at + towards(clockwise(mark.heading), side), sideways ? 1.4F : 3.4F,
                               sideways ? 3.4F : 1.4F, faded(mark.colour, mark.life.fade_over(3s)));
    }
    for (const Scorch& scorch : effects.scorches) {
        renderer.draw_ground_picture(sprites.scorch(), scorch.at, scorch.life.fade_over(2s));
        if (scorch.wreck) renderer.draw_decal(*scorch.wreck, scorch.at, scorch.life.fade_over(2s));
    }
}

void draw_particles(SceneRenderer& renderer, Sprites& sprites, const Effects& effects, float between_ticks) {
    for (const Flash& flash : effects.flashes)
        if (flash.life.has_started())
            renderer.draw_glow(sprites.glow(), flash.at, flash.radius, flash.colour,
                               1 - flash.life.eased_progress());
    for (const Shockwave& wave : effects.shockwaves) {
        if (!wave.life.has_started()) continue;
        const float left = 1 - wave.life.progress();
        renderer.draw_dotted_ring(wave.at, wave.radius * wave.life.eased_progress(), 1.6F, 0.8F + 1.6F * left,
                                  faded(wave.colour, std::min(1.0F, 2 * left)));
    }
    for (const Particle& particle : effects.particles) draw_particle(renderer, particle, 1 - between_ticks);
    for (const Puff& puff : effects.puffs) draw_puff(renderer, sprites, puff, 1 - between_ticks);
}

void draw_debris_and_smoke(SceneRenderer& renderer, Sprites& sprites, const Effects& effects,
                           float between_ticks) {
    for (const Particle& particle : effects.particles)
        if (!particle.is_spark) draw_particle(renderer, particle, 1 - between_ticks);
    for (Puff puff : effects.puffs) {
        puff.first = puff.last = SmokeShade::grey;
        if (puff.life.span >= briefest_smoke) draw_puff(renderer, sprites, puff, 1 - between_ticks);
    }
}

void draw_floating_texts(SceneRenderer& renderer, const Effects& effects) {
    for (const FloatingText& text : effects.floating_texts)
        if (text.life.has_started())
            renderer.draw_text(text.text, text.at + text.travel * text.life.eased_progress(), text.height,
                               text.colour, text.life.fade_over(text_fade_time));
}

}
