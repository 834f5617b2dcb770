#include "voxel_tanks/scene/common/emitters.hpp"

#include <cmath>

#include "voxel_tanks/scene/common/sprite_style.hpp"

namespace vt::scene {
namespace {

float in_steps(float share) {
    constexpr float shades_per_unit = 8;
    return real(rounded(share * shades_per_unit)) / shades_per_unit;
}

class EmitterRun {
public:
    EmitterRun(Effects& effects, const Emitter& emitter, const EffectParameters& parameters)
        : effects_(effects),
          emitter_(emitter),
          parameters_(parameters),
          scale_(emitter.fixed_scale.value_or(parameters.scale)),
          forward_(around(parameters.turns, 1)),
          right_{-forward_.y, forward_.x} {}

    void emit_on_ring() {
        const int count = rounded(amount(&EmitterAmounts::count));
        for (int index = 0; index < count; ++index)
            emit_one(index,
                     around(parameters_.turns + real(index) / real(count), amount(&EmitterAmounts::ring)),
                     emitter_.colour.value_or(parameters_.colour));
    }

    void emit_from_surface(const voxel::Model& model) {
        const int percent = rounded(amount(&EmitterAmounts::count));
        int index = 0;
        model.for_each_voxel([&](int x, int y, int z, const voxel::Material& material) {
            if (model.is_filled(x, y, z + 1) || !effects_.random.chance(percent)) return;
            emit_one(index++,
                     right_ * real(x - model.width() / 2) + forward_ * real(model.depth() / 2 - y) +
                         above(real(z)),
                     material.colour);
        });
    }

private:
    float sample(Range range) {
        return range.least == range.most ? range.least : effects_.between(range.least, range.most);
    }

    float amount(Range EmitterAmounts::*which) {
        return sample(emitter_.amounts.*which + emitter_.per_scale.*which * scale_);
    }

    Vec3 sample_vector(const LocalVector& vector, float disc_radius) {
        Vec3 sum = right_ * sample(vector.right);
        sum = sum + forward_ * sample(vector.forward);
        sum.z = sample(vector.up);
        if (disc_radius == 0) return sum;
        const float turns = effects_.between(0, 1);
        return sum + around(turns, disc_radius * std::sqrt(effects_.between(0, 1)));
    }

    Colour sample_colour(Colour colour) {
        colour = lit(colour, Light{} * in_steps(sample(emitter_.brightness)));
        colour = mixed(colour, white, in_steps(sample(emitter_.whiten)));
        return faded(colour, sample(emitter_.opacity));
    }

    Lifetime sample_life(int index) {
        const float stagger = sample(emitter_.stagger) * real(index);
        const Ticks span{rounded(sample(emitter_.life))};
        const Ticks delay{rounded(sample(emitter_.delay) + stagger)};
        return {span, std::min(-delay, span - one_tick), emitter_.easing};
    }

    void emit_one(int index, Vec3 from_centre, Colour base_colour) {
        const Vec3 at =
            parameters_.at + from_centre + sample_vector(emitter_.offset, amount(&EmitterAmounts::spread));
        const Vec3 outward = Vec3{from_centre.x, from_centre.y} * sample(emitter_.outward);
        const Vec3 velocity = outward + sample_vector(emitter_.velocity, sample(emitter_.scatter));
        const float size = amount(&EmitterAmounts::size);
        const Colour colour = sample_colour(base_colour);
        const Lifetime life = sample_life(index);
        switch (emitter_.kind) {
            case EmitterKind::debris:
            case EmitterKind::shards:
            case EmitterKind::sparks:
                effects_.particles.push_back(
                    {at, velocity, colour, size, emitter_.kind == EmitterKind::sparks, life});
                break;
            case EmitterKind::smoke:
                effects_.puffs.push_back(
                    {at, velocity, size, emitter_.first_shade, emitter_.last_shade, colour, life});
                break;
            case EmitterKind::flash: effects_.flashes.push_back({at, size, colour, life}); break;
            case EmitterKind::shockwave: effects_.shockwaves.push_back({at, size, colour, life}); break;
            case EmitterKind::text:
                effects_.floating_texts.push_back({at, velocity * real(life.span.count()),
                                                   std::string(parameters_.text), size, colour, life});
                break;
            case EmitterKind::shake: effects_.shake = std::max(effects_.shake, size); break;
        }
    }

    Effects& effects_;
    const Emitter& emitter_;
    const EffectParameters& parameters_;
    float scale_;
    Vec3 forward_;
    Vec3 right_;
};

}

void emit(Effects& effects, const EffectPreset& preset, const EffectParameters& parameters) {
    for (const Emitter& emitter : preset) {
        if (parameters.clock % emitter.interval != Ticks::zero()) continue;
        EmitterRun run(effects, emitter, parameters);
        if (emitter.kind != EmitterKind::shards)
            run.emit_on_ring();
        else if (parameters.model != nullptr)
            run.emit_from_surface(*parameters.model);
    }
}

}
