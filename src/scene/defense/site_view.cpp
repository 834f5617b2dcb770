#include "voxel_tanks/scene/defense/site_view.hpp"

#include "site_layout.hpp"
#include "voxel_tanks/defense/waves.hpp"

namespace vt::scene {

SiteView::SiteView(Sprites& sprites, const defense::State& state, const defense::Rules& rules,
                   std::uint32_t salt, const SiteFeatures& features)
    : library_(sprites.library()),
      salt_(salt),
      features_(features),
      condition_(condition_of(state, rules)),
      field_(sprites, condition_.biome, layout_of(state), salt) {}

SiteView::Condition SiteView::condition_of(const defense::State& state, const defense::Rules& rules) const {
    Condition condition{.biome = biome_of_level(1 + (state.wave - 1) / defense::waves_per_era(rules)),
                        .features = features_,
                        .road = state.road,
                        .has_fallen = state.phase == defense::Phase::lost};
    for (const defense::Pad& pad : state.build_state.pads) {
        condition.buried.push_back(pad.buried);
        condition.raised.push_back(pad.raised);
        condition.towers.push_back(pad.tower ? std::optional(pad.tower->kind) : std::nullopt);
    }
    return condition;
}

TerrainLayout SiteView::layout_of(const defense::State& state) const {
    return site_layout({library_, condition_.biome}, state, features_, salt_);
}

void SiteView::follow(const defense::State& state, const defense::Rules& rules) {
    const Condition before = std::exchange(condition_, condition_of(state, rules));
    if (condition_.biome != before.biome) field_.change_to({library_, condition_.biome});
    if (condition_ != before) field_.show(layout_of(state));
}

}
