#pragma once

#include "voxel_tanks/defense/state.hpp"
#include "voxel_tanks/scene/terrain/field_view.hpp"

namespace vt::scene {

class SiteView {
public:
    SiteView(Sprites& sprites, const defense::State& state, const defense::Rules& rules, std::uint32_t salt);

    bool is_night() const { return field_.landscape().is_dark(); }
    FieldView& field() { return field_; }
    void follow(const defense::State& state, const defense::Rules& rules);

private:
    struct Condition {
        Biome biome{};
        std::vector<bool> buried;
        std::vector<std::optional<defense::TowerKind>> towers;
        bool has_fallen = false;

        friend bool operator==(const Condition&, const Condition&) = default;
    };

    static Condition condition_of(const defense::State& state, const defense::Rules& rules);
    TerrainLayout layout_of(const defense::State& state) const;

    const voxel::Library& library_;
    std::uint32_t salt_;
    Condition condition_;
    FieldView field_;
};

}
