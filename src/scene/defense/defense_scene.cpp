#include "voxel_tanks/scene/defense/defense_scene.hpp"

namespace vt::scene {

DefenseScene scene_for(Sprites& sprites, const EffectPresets& presets, const defense::State& state,
                       const defense::Rules& rules, Seed seed, const SiteFeatures& features) {
    Random random(seed);
    const auto salt = static_cast<std::uint32_t>(random.next());
    return {.sprites = sprites,
            .presets = presets,
            .rules = rules,
            .art = DefenseArt(sprites),
            .site = {sprites, state, rules, salt, features},
            .effects = {.random = random},
            .turrets = std::vector<TurretPose>(state.build_state.pads.size())};
}

void cut_to(DefenseScene& scene) {
    scene.effects = {.random = scene.effects.random};
    scene.tracers.clear();
}

}
