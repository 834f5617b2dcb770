#pragma once

#include "voxel_tanks/scene/common/effects.hpp"
#include "voxel_tanks/scene/common/model_renderer.hpp"

namespace vt::scene {

enum class EffectDetail : std::uint8_t { full, reduced_motion };

constexpr EffectDetail detail_for(bool full_motion) {
    return full_motion ? EffectDetail::full : EffectDetail::reduced_motion;
}

void draw_ground_effects(ModelRenderer& renderer, const Effects& effects, float between_ticks);
void draw_airborne_effects(ModelRenderer& renderer, const Effects& effects, EffectDetail detail,
                           float between_ticks);
void draw_floating_texts(SceneRenderer& renderer, const Effects& effects);

}
