#include "voxel_tanks/scene/common/effects.hpp"

#include "noise.hpp"

namespace vt::scene {
namespace {

constexpr float gravity = 0.16F;
constexpr float bounciness = 0.45F;
constexpr float ground_grip = 0.6F;
constexpr float spark_drag = 0.88F;
constexpr float cloud_drag = 0.87F;
constexpr float cloud_lift = 0.035F;
constexpr float shake_decay = 0.82F;
constexpr float track_gauge = 7;
constexpr Ticks briefest_smoke{16};

void fly(Particle& particle) {
    particle.at = particle.at + particle.velocity;
    particle.velocity = particle.sparks ? particle.velocity * spark_drag : particle.velocity - above(gravity);
    if (particle.at.z >= 0) return;
    particle.at.z = 0;
    particle.velocity = {particle.velocity.x * ground_grip, particle.velocity.y * ground_grip,
                         -particle.velocity.z * bounciness};
}

void drift(Cloud& cloud) {
    if (cloud.life.age < Ticks::zero()) return;
    cloud.at = cloud.at + cloud.velocity;
    cloud.velocity = cloud.velocity * cloud_drag + above(cloud_lift);
}

void draw_particle(SceneRenderer& renderer, const Particle& particle, float ticks_back) {
    const Vec3 at = particle.at - particle.velocity * ticks_back;
    const float size = particle.size * particle.life.fade_over(Ticks{12});
    if (particle.sparks) return renderer.draw_rect(at, size, size, particle.colour);
    if (at.z > 1)
        renderer.draw_rect({at.x + at.z * voxel::shadow_east / 2, at.y + at.z * voxel::shadow_south / 2},
                           size, size, voxel::shadow_colour);
    renderer.draw_cube(at, size, particle.colour);
}

void draw_cloud(SceneRenderer& renderer, Sprites& sprites, const Cloud& cloud, float ticks_back) {
    constexpr float swelling = 0.14F;
    const float progress = cloud.life.progress();
    if (progress < 0) return;
    const float size = progress < swelling ? blend(0.55F, 1, progress / swelling)
                                           : 1 - std::pow((progress - swelling) / (1 - swelling), 2.0F);
    const auto stages = static_cast<float>(index_of(cloud.last) - index_of(cloud.first) + 1);
    const auto kind = static_cast<Puff>(index_of(cloud.first) + floored(std::pow(progress, 0.85F) * stages));
    renderer.draw_decal(sprites.puff(kind, rounded(cloud.radius * size)),
                        cloud.at - cloud.velocity * ticks_back, 1, cloud.tint);
}

}

float Effects::between(float least, float most) {
    constexpr int grain = 1 << 16;
    return blend(least, most, real(random.below(grain)) / grain);
}

Ticks Effects::between(Ticks least, Ticks most) {
    return Ticks{random.between(least.count(), most.count())};
}

Vec3 Effects::scatter(float reach, float rise) {
    const float turns = between(0, 1);
    const float distance = reach * std::sqrt(between(0, 1));
    return around(turns, distance) + above(between(rise / 3, rise));
}

void advance(Effects& effects) {
    std::ranges::for_each(effects.particles, fly);
    std::ranges::for_each(effects.clouds, drift);
    std::apply([](auto&... lists) { (grow_older(lists), ...); },
               std::tie(effects.particles, effects.clouds, effects.flashes, effects.shockwaves,
                        effects.floating_texts, effects.tracks, effects.scorches));
    effects.shake = effects.shake < 0.2F ? 0 : effects.shake * shake_decay;
    effects.shake_offset = around(effects.between(0, 1), effects.shake);
}

void draw_marks(SceneRenderer& renderer, Sprites& sprites, const Effects& effects) {
    for (const TrackMark& mark : effects.tracks) {
        const bool sideways = is_horizontal(mark.heading);
        for (const float side : {-track_gauge, track_gauge})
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
        renderer.draw_glow(sprites.glow(), flash.at, flash.radius, flash.colour, 1 - flash.life.progress());
    for (const Shockwave& wave : effects.shockwaves) {
        const float left = 1 - wave.life.progress();
        renderer.draw_dotted_ring(wave.at, wave.radius * (1 - left * left * left), 1.6F, 0.8F + 1.6F * left,
                                  faded(wave.colour, std::min(1.0F, 2 * left)));
    }
    for (const Particle& particle : effects.particles) draw_particle(renderer, particle, 1 - between_ticks);
    for (const Cloud& cloud : effects.clouds) draw_cloud(renderer, sprites, cloud, 1 - between_ticks);
}

void draw_debris_and_smoke(SceneRenderer& renderer, Sprites& sprites, const Effects& effects,
                           float between_ticks) {
    for (const Particle& particle : effects.particles)
        if (!particle.sparks) draw_particle(renderer, particle, 1 - between_ticks);
    for (Cloud cloud : effects.clouds) {
        cloud.first = cloud.last = Puff::smoke;
        if (cloud.life.span >= briefest_smoke) draw_cloud(renderer, sprites, cloud, 1 - between_ticks);
    }
}

void draw_floating_texts(SceneRenderer& renderer, const Effects& effects) {
    for (const FloatingText& text : effects.floating_texts) {
        const float left = 1 - text.life.progress();
        renderer.draw_text(text.text, text.at + above(22 + 20 * (1 - left * left)), text.height, text.colour,
                           text.life.fade_over(Ticks{14}));
    }
}

}
