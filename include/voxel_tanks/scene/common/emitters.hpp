#pragma once

#include <string_view>

#include "voxel_tanks/scene/common/effect_presets.hpp"
#include "voxel_tanks/scene/common/effects.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::scene {

struct EffectParameters {
    Vec3 at;
    float turns = 0;
    Colour colour = white;
    float scale = 1;
    Ticks clock{};
    const voxel::Model* model = nullptr;
    std::string_view text;
};

void emit(Effects& effects, const EffectPreset& preset, const EffectParameters& parameters);

}
