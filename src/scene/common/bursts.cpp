#include "voxel_tanks/scene/common/bursts.hpp"

namespace vt::scene {
namespace {

constexpr Colour firelight = rgb(0xff8c3c);
constexpr Colour ember = rgb(0xffe27a);
constexpr int shards_kept_percent = 20;
constexpr int burst_points = 14;

}

void throw_debris(Effects& effects, Vec3 at, Vec3 push, Colour colour, int count) {
    for (int particle = 0; particle < count; ++particle)
        effects.particles.push_back({.at = at + effects.scatter(3),
                                     .velocity = push + effects.scatter(0.8F, 2.1F),
                                     .colour = lit(colour, Light{} * effects.between(0.75F, 1.15F)),
                                     .size = effects.between(1.1F, 2.2F),
                                     .life = {effects.between(Ticks{35}, Ticks{70})}});
}

void throw_sparks(Effects& effects, Vec3 at, Vec3 push, Colour colour, int count) {
    for (int spark = 0; spark < count; ++spark)
        effects.particles.push_back({.at = at,
                                     .velocity = push + effects.scatter(1.4F + real(count) / 12, 1.2F),
                                     .colour = mixed(colour, white, effects.between(0, 0.7F)),
                                     .size = effects.between(1.1F, 1.9F),
                                     .sparks = true,
                                     .life = {effects.between(Ticks{12}, Ticks{28})}});
}

void raise_dust(Effects& effects, Vec3 at, Colour colour, float radius, int count) {
    for (int cloud = 0; cloud < count; ++cloud)
        effects.clouds.push_back({.at = at + effects.scatter(radius),
                                  .velocity = effects.scatter(radius / 4),
                                  .radius = radius * effects.between(0.6F, 1),
                                  .first = Puff::dust,
                                  .last = Puff::dust,
                                  .tint = colour,
                                  .life = {effects.between(Ticks{18}, Ticks{32})}});
}

void fire_muzzle(Effects& effects, Vec3 muzzle, Vec3 forward) {
    for (int tongue = 2; tongue >= 0; --tongue)
        effects.clouds.push_back({.at = muzzle + forward * real(2 + 4 * tongue) - above(2),
                                  .velocity = forward * 0.7F,
                                  .radius = real(5 - tongue),
                                  .last = Puff::orange,
                                  .life = {Ticks{7}}});
    for (const float side : {-0.6F, 0.6F})
        effects.clouds.push_back({.at = muzzle,
                                  .velocity = forward * 0.4F + Vec3{-forward.y, forward.x} * side,
                                  .radius = 2.6F,
                                  .first = Puff::dust,
                                  .last = Puff::dust,
                                  .life = {effects.between(Ticks{18}, Ticks{26}), Ticks{-2}}});
    effects.flashes.push_back({muzzle, 18, firelight, {Ticks{6}}});
}

void erupt(Effects& effects, Vec3 at, float radius) {
    const int outer_clouds = rounded(radius * 0.9F);
    for (int cloud = 0; cloud < outer_clouds; ++cloud) {
        const Vec3 outward = around(real(cloud) / real(outer_clouds), radius * effects.between(0.45F, 0.9F));
        effects.clouds.push_back(
            {.at = at + outward * 0.35F,
             .velocity = outward * 0.1F,
             .radius = effects.between(4, 7),
             .first = Puff::yellow,
             .life = {effects.between(Ticks{26}, Ticks{48}), effects.between(Ticks{-3}, Ticks{0})}});
    }
    for (int cloud = 0; cloud < outer_clouds / 3; ++cloud)
        effects.clouds.push_back({.at = at + effects.scatter(radius / 3, 4),
                                  .velocity = effects.scatter(0.4F, 1.2F),
                                  .radius = effects.between(6.5F, largest_puff),
                                  .life = {effects.between(Ticks{40}, Ticks{58}), Ticks{-cloud}}});
    for (int point = 0; point < burst_points; ++point)
        effects.clouds.push_back({.at = at + around(real(point) / burst_points, point % 2 == 0 ? 12 : 5),
                                  .radius = point % 2 == 0 ? 4.0F : largest_puff,
                                  .last = Puff::yellow,
                                  .life = {Ticks{8}, one_tick}});
    throw_sparks(effects, at + above(5), {}, ember, 26);
    effects.flashes.push_back({at + above(4), real(rounded(radius / 4) * 4 + 30), firelight, {Ticks{14}}});
}

void shatter(Effects& effects, const voxel::Model& model, Vec3 at, float turns) {
    const Vec3 ahead = around(turns, 1);
    const Vec3 right = around(turns + 0.25F, 1);
    model.for_each_voxel([&](int x, int y, int z, const voxel::Material& material) {
        if (model.is_filled(x, y, z + 1) || !effects.random.chance(shards_kept_percent)) return;
        const Vec3 offset = right * real(x - model.width() / 2) + ahead * real(model.depth() / 2 - y);
        effects.particles.push_back(
            {.at = at + offset + above(real(z)),
             .velocity = offset * effects.between(0.04F, 0.13F) + effects.scatter(0.4F, 3.4F),
             .colour = material.colour,
             .size = effects.between(1.4F, 2.6F),
             .life = {effects.between(Ticks{70}, Ticks{130})}});
    });
}

}
