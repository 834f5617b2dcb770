#pragma once

#include "voxel_tanks/defense/state.hpp"
#include "voxel_tanks/scene/terrain/field_view.hpp"

namespace vt::scene {

struct SiteFeatures {
    std::optional<TerrainGrid> ground;
    Length second_gate = 0;

    friend bool operator==(const SiteFeatures&, const SiteFeatures&) = default;
};

class SiteView {
public:
    SiteView(Sprites& sprites, const defense::State& state, const defense::Rules& rules, std::uint32_t salt,
             const SiteFeatures& features = {});

    bool is_night() const { return field_.landscape().is_dark(); }
    FieldView& field() { return field_; }
    void set_features(const SiteFeatures& features) { features_ = features; }
    void follow(const defense::State& state, const defense::Rules& rules);

private:
    struct Condition {
        Biome biome{};
        SiteFeatures features;
        defense::Road road;
        std::vector<bool> buried;
        std::vector<bool> raised;
        std::vector<std::optional<defense::TowerKind>> towers;
        bool has_fallen = false;

        friend bool operator==(const Condition&, const Condition&) = default;
    };

    Condition condition_of(const defense::State& state, const defense::Rules& rules) const;
    TerrainLayout layout_of(const defense::State& state) const;

    const voxel::Library& library_;
    std::uint32_t salt_;
    SiteFeatures features_;
    Condition condition_;
    FieldView field_;
};

}
