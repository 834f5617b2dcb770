#include "voxel_tanks/scene/common/effects.hpp"

#include <span>

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr float gravity = 0.14F;
constexpr float bounciness = 0.45F;
constexpr float ground_grip = 0.6F;
constexpr float weakest_bounce = 0.3F;
constexpr float spark_drag = 0.88F;
constexpr float puff_drag = 0.87F;
constexpr float puff_lift = 0.03F;
constexpr float shake_decay = 0.82F;
constexpr float weakest_shake = 0.2F;
constexpr Ticks shortest_flight{12};
constexpr std::ptrdiff_t crowd_of_puffs = 150;
constexpr std::ptrdiff_t crowd_of_flashes = 8;

void retire_oldest(std::vector<Particle>& particles) {
    const auto surplus = std::max<std::ptrdiff_t>(0, std::ssize(particles) - most_particles_kept);
    for (Particle& particle : std::span(particles).first(surplus))
        particle.life.span =
            std::min(particle.life.span, std::max(particle.life.age, shortest_flight) + particle_shrink_time);
}

void hurry_if_crowded(auto& items, std::ptrdiff_t crowd) {
    if (std::ranges::count_if(items, [](const auto& item) { return item.life.has_started(); }) <= crowd)
        return;
    for (auto& item : items)
        if (item.life.has_started()) item.life.age += one_tick;
}

void move_particle(Particle& particle) {
    if (!particle.life.has_started() || particle.rests()) return;
    particle.at = particle.at + particle.velocity;
    particle.velocity =
        particle.is_spark ? particle.velocity * spark_drag : particle.velocity - above(gravity);
    if (particle.at.z >= 0) return;
    particle.at.z = 0;
    particle.velocity = {particle.velocity.x * ground_grip, particle.velocity.y * ground_grip,
                         -particle.velocity.z * bounciness};
    if (particle.velocity.z < weakest_bounce) particle.velocity = {};
}

void move_puff(Puff& puff) {
    if (!puff.life.has_started()) return;
    puff.at = puff.at + puff.velocity;
    puff.velocity = puff.velocity * puff_drag + above(puff_lift);
}

}

float Effects::between(float least, float most) {
    constexpr int grain = 1 << 16;
    return lerp(least, most, real(random.below(grain)) / grain);
}

void advance(Effects& effects) {
    retire_oldest(effects.particles);
    hurry_if_crowded(effects.puffs, crowd_of_puffs);
    hurry_if_crowded(effects.flashes, crowd_of_flashes);
    std::ranges::for_each(effects.particles, move_particle);
    std::ranges::for_each(effects.puffs, move_puff);
    std::apply([](auto&... lists) { (advance_lifetimes(lists), ...); },
               std::tie(effects.particles, effects.puffs, effects.flashes, effects.shockwaves,
                        effects.floating_texts, effects.tracks, effects.scorches));
    effects.shake = effects.shake < weakest_shake ? 0 : effects.shake * shake_decay;
    effects.shake_offset = around(effects.between(0, 1), effects.shake);
}

}
