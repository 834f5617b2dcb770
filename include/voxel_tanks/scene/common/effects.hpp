#pragma once

#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/core/graphics/colour.hpp"
#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/scene/common/camera.hpp"
#include "voxel_tanks/scene/common/smoke_shade.hpp"

namespace vt::scene {

inline constexpr float half_track_gauge = 6.5F;
inline constexpr Ticks particle_shrink_time{12};
inline constexpr int most_particles_kept = 140;

struct Lifetime {
    Ticks span{1};
    Ticks age{};
    Easing easing = Easing::linear;

    bool has_started() const { return age >= Ticks::zero(); }
    float progress() const { return share_of(age, span); }
    float eased_progress() const { return eased(easing, progress()); }
    float fade_over(Ticks last) const {
        return std::min(1.0F, real((span - age).count()) / real(last.count()));
    }
};

struct Particle {
    Vec3 at;
    Vec3 velocity;
    Colour colour;
    float size = 1;
    bool is_spark = false;
    Lifetime life;

    bool rests() const { return !is_spark && at.z == 0 && velocity == Vec3{}; }
};

struct Puff {
    Vec3 at;
    Vec3 velocity;
    float side = 3;
    SmokeShade first = SmokeShade::white_hot;
    SmokeShade last = SmokeShade::grey;
    Colour tint = white;
    Lifetime life;
};

struct Flash {
    Vec3 at;
    float radius = 10;
    Colour colour;
    Lifetime life;
};

struct Shockwave {
    Vec3 at;
    float radius = 10;
    Colour colour;
    Lifetime life;
};

struct FloatingText {
    Vec3 at;
    Vec3 travel;
    std::string text;
    float height = 0;
    Colour colour;
    Lifetime life;
};

struct TrackMark {
    Vec3 at;
    Direction heading = Direction::up;
    Colour colour;
    Lifetime life{4s};
};

struct Scorch {
    Vec3 at;
    std::optional<int> wreck_angle;
    float side = 30;
    Lifetime life{16s};
};

struct Effects {
    Random random;
    std::vector<Particle> particles;
    std::vector<Puff> puffs;
    std::vector<Flash> flashes;
    std::vector<Shockwave> shockwaves;
    std::vector<FloatingText> floating_texts;
    std::vector<TrackMark> tracks;
    std::vector<Scorch> scorches;
    float shake = 0;
    Vec3 shake_offset;

    float between(float least, float most);
};

template <class Item>
void advance_lifetimes(std::vector<Item>& items) {
    for (Item& item : items) item.life.age += one_tick;
    std::erase_if(items, [](const Item& item) { return item.life.age >= item.life.span; });
}

void advance(Effects& effects);

}
