#include "voxel_tanks/scene/effects.hpp"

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

void fly(Chip& chip) {
    chip.at = chip.at + chip.velocity;
    chip.velocity = chip.sparks ? chip.velocity * spark_drag : chip.velocity - above(gravity);
    if (chip.at.z >= 0) return;
    chip.at.z = 0;
    chip.velocity = {chip.velocity.x * ground_grip, chip.velocity.y * ground_grip,
                     -chip.velocity.z * bounciness};
}

void drift(Cloud& cloud) {
    if (cloud.life.age < Ticks::zero()) return;
    cloud.at = cloud.at + cloud.velocity;
    cloud.velocity = cloud.velocity * cloud_drag + above(cloud_lift);
}

void draw_chip(Stage& stage, const Chip& chip, float ticks_back) {
    const Spot at = chip.at - chip.velocity * ticks_back;
    const float size = chip.size * chip.life.fade_over(Ticks{12});
    if (chip.sparks) return stage.dab(at, size, size, chip.colour);
    if (at.z > 1)
        stage.dab({at.x + at.z * voxel::shadow_east / 2, at.y + at.z * voxel::shadow_south / 2}, size, size,
                  voxel::shadow_colour);
    stage.cube(at, size, chip.colour);
}

void draw_cloud(Stage& stage, Sprites& sprites, const Cloud& cloud, float ticks_back) {
    constexpr float swelling = 0.14F;
    const float progress = cloud.life.progress();
    if (progress < 0) return;
    const float size = progress < swelling ? blend(0.55F, 1, progress / swelling)
                                           : 1 - std::pow((progress - swelling) / (1 - swelling), 2.0F);
    const auto stages = static_cast<float>(index_of(cloud.last) - index_of(cloud.first) + 1);
    const auto kind = static_cast<Puff>(index_of(cloud.first) + floored(std::pow(progress, 0.85F) * stages));
    stage.lay(sprites.puff(kind, rounded(cloud.radius * size)), cloud.at - cloud.velocity * ticks_back, 1,
              cloud.tint);
}

}

float Effects::between(float least, float most) {
    constexpr int grain = 1 << 16;
    return blend(least, most, real(random.below(grain)) / grain);
}

Ticks Effects::between(Ticks least, Ticks most) {
    return Ticks{random.between(least.count(), most.count())};
}

Spot Effects::scatter(float reach, float rise) {
    const float turns = between(0, 1);
    const float distance = reach * std::sqrt(between(0, 1));
    return around(turns, distance) + above(between(rise / 3, rise));
}

void advance(Effects& effects) {
    std::ranges::for_each(effects.chips, fly);
    std::ranges::for_each(effects.clouds, drift);
    std::apply([](auto&... lists) { (grow_older(lists), ...); },
               std::tie(effects.chips, effects.clouds, effects.flashes, effects.shockwaves, effects.captions,
                        effects.tracks, effects.scars));
    effects.shake = effects.shake < 0.2F ? 0 : effects.shake * shake_decay;
    effects.jolt = around(effects.between(0, 1), effects.shake);
}

void draw_marks(Stage& stage, Sprites& sprites, const Effects& effects) {
    for (const TrackMark& mark : effects.tracks) {
        const bool sideways = is_horizontal(mark.heading);
        for (const float side : {-track_gauge, track_gauge})
            stage.dab(mark.at + towards(clockwise(mark.heading), side), sideways ? 1.4F : 3.4F,
                      sideways ? 3.4F : 1.4F, faded(mark.colour, mark.life.fade_over(3s)));
    }
    for (const Scar& scar : effects.scars) {
        stage.spread(sprites.scorch(), scar.at, scar.life.fade_over(2s));
        if (scar.wreck) stage.lay(*scar.wreck, scar.at, scar.life.fade_over(2s));
    }
}

void draw_fireworks(Stage& stage, Sprites& sprites, const Effects& effects, float between_ticks) {
    for (const Flash& flash : effects.flashes)
        stage.shine(sprites.glow(), flash.at, flash.radius, flash.colour, 1 - flash.life.progress());
    for (const Shockwave& wave : effects.shockwaves) {
        const float left = 1 - wave.life.progress();
        stage.dotted_ring(wave.at, wave.radius * (1 - left * left * left), 1.6F, 0.8F + 1.6F * left,
                          faded(wave.colour, std::min(1.0F, 2 * left)));
    }
    for (const Chip& chip : effects.chips) draw_chip(stage, chip, 1 - between_ticks);
    for (const Cloud& cloud : effects.clouds) draw_cloud(stage, sprites, cloud, 1 - between_ticks);
}

void draw_debris_and_smoke(Stage& stage, Sprites& sprites, const Effects& effects, float between_ticks) {
    for (const Chip& chip : effects.chips)
        if (!chip.sparks) draw_chip(stage, chip, 1 - between_ticks);
    for (Cloud cloud : effects.clouds) {
        cloud.first = cloud.last = Puff::smoke;
        if (cloud.life.span >= briefest_smoke) draw_cloud(stage, sprites, cloud, 1 - between_ticks);
    }
}

void draw_captions(Stage& stage, const Effects& effects) {
    for (const Caption& caption : effects.captions) {
        const float left = 1 - caption.life.progress();
        stage.write(caption.text, caption.at + above(22 + 20 * (1 - left * left)), caption.height,
                    caption.colour, caption.life.fade_over(Ticks{14}));
    }
}

}
