#pragma once

#include <string>
#include <vector>

#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/scene/sprites.hpp"
#include "voxel_tanks/scene/stage.hpp"

namespace vt::scene {

struct Lifetime {
    Ticks span{1};
    Ticks age{};

    float progress() const { return real(age.count()) / real(span.count()); }
    float fade_over(Ticks last) const {
        return std::min(1.0F, real((span - age).count()) / real(last.count()));
    }
};

struct Chip {
    Spot at;
    Spot velocity;
    Colour colour;
    float size = 1;
    bool sparks = false;
    Lifetime life;
};

struct Cloud {
    Spot at;
    Spot velocity;
    float radius = 3;
    Puff first = Puff::white_hot;
    Puff last = Puff::smoke;
    Colour tint = white;
    Lifetime life;
};

struct Flash {
    Spot at;
    float radius = 10;
    Colour colour;
    Lifetime life;
};

struct Shockwave {
    Spot at;
    float radius = 10;
    Colour colour;
    Lifetime life;
};

struct Caption {
    Spot at;
    std::string text;
    Colour colour;
    Lifetime life{1s};
    float height = 9.5F;
};

struct TrackMark {
    Spot at;
    Direction heading = Direction::up;
    Colour colour;
    Lifetime life{4s};
};

struct Scar {
    Spot at;
    std::optional<voxel::Sprite> wreck;
    Lifetime life{16s};
};

struct Effects {
    Random random;
    std::vector<Chip> chips;
    std::vector<Cloud> clouds;
    std::vector<Flash> flashes;
    std::vector<Shockwave> shockwaves;
    std::vector<Caption> captions;
    std::vector<TrackMark> tracks;
    std::vector<Scar> scars;
    float shake = 0;
    Spot jolt;

    float between(float least, float most);
    Ticks between(Ticks least, Ticks most);
    Spot scatter(float reach, float rise = 0);
};

template <class Thing>
void grow_older(std::vector<Thing>& things) {
    for (Thing& thing : things) thing.life.age += one_tick;
    std::erase_if(things, [](const Thing& thing) { return thing.life.age >= thing.life.span; });
}

void advance(Effects& effects);
void draw_marks(Stage& stage, Sprites& sprites, const Effects& effects);
void draw_fireworks(Stage& stage, Sprites& sprites, const Effects& effects, float between_ticks);
void draw_debris_and_smoke(Stage& stage, Sprites& sprites, const Effects& effects, float between_ticks);
void draw_captions(Stage& stage, const Effects& effects);

}
