#pragma once

#include <string>
#include <vector>

#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/scene/common/scene_renderer.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"

namespace vt::scene {

struct Lifetime {
    Ticks span{1};
    Ticks age{};

    float progress() const { return real(age.count()) / real(span.count()); }
    float fade_over(Ticks last) const {
        return std::min(1.0F, real((span - age).count()) / real(last.count()));
    }
};

struct Particle {
    Vec3 at;
    Vec3 velocity;
    Colour colour;
    float size = 1;
    bool sparks = false;
    Lifetime life;
};

struct Cloud {
    Vec3 at;
    Vec3 velocity;
    float radius = 3;
    Puff first = Puff::white_hot;
    Puff last = Puff::smoke;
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
    std::string text;
    Colour colour;
    Lifetime life{1s};
    float height = 9.5F;
};

struct TrackMark {
    Vec3 at;
    Direction heading = Direction::up;
    Colour colour;
    Lifetime life{4s};
};

struct Scorch {
    Vec3 at;
    std::optional<voxel::Sprite> wreck;
    Lifetime life{16s};
};

struct Effects {
    Random random;
    std::vector<Particle> particles;
    std::vector<Cloud> clouds;
    std::vector<Flash> flashes;
    std::vector<Shockwave> shockwaves;
    std::vector<FloatingText> floating_texts;
    std::vector<TrackMark> tracks;
    std::vector<Scorch> scorches;
    float shake = 0;
    Vec3 shake_offset;

    float between(float least, float most);
    Ticks between(Ticks least, Ticks most);
    Vec3 scatter(float reach, float rise = 0);
};

template <class Thing>
void grow_older(std::vector<Thing>& things) {
    for (Thing& thing : things) thing.life.age += one_tick;
    std::erase_if(things, [](const Thing& thing) { return thing.life.age >= thing.life.span; });
}

void advance(Effects& effects);
void draw_marks(SceneRenderer& renderer, Sprites& sprites, const Effects& effects);
void draw_particles(SceneRenderer& renderer, Sprites& sprites, const Effects& effects, float between_ticks);
void draw_debris_and_smoke(SceneRenderer& renderer, Sprites& sprites, const Effects& effects,
                           float between_ticks);
void draw_floating_texts(SceneRenderer& renderer, const Effects& effects);

}
