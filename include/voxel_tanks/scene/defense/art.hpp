#pragma once

#include "voxel_tanks/defense/state.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"

namespace vt::scene {

enum class Era : std::uint8_t { rust, iron, copper, amber, crystal, obsidian };

constexpr auto names_of(Era) {
    return name_list("rust", "iron", "copper", "amber", "crystal", "obsidian");
}

Era era_of(int tier);
Colour colour_of(Era era);
Colour colour_of(defense::TowerKind kind);
int turret_rank(int level);

struct TowerParts {
    StyledModel plinth;
    StyledModel turret;
    std::optional<StyledModel> spire;
};

class DefenseArt {
public:
    explicit DefenseArt(Sprites& sprites);

    const voxel::Model& model_of(defense::AttackerKind attacker_kind, int tier) const;
    TowerParts of(const defense::Tower& tower, float turns) const;
    StyledModel of(defense::AttackerKind attacker_kind, int tier, float turns, int tread = 0) const;

    const Picture& portrait(const defense::Tower& tower) const;
    const Picture& portrait(defense::AttackerKind attacker_kind, int tier) const;
    void bake_portraits_ahead() const;

private:
    using Models = std::vector<const voxel::Model*>;

    const voxel::Model& turret_of(const defense::Tower& tower) const;
    StyledModel pose_of(const defense::Tower& tower) const;

    Sprites& sprites_;
    Models plinths_;
    Models spires_;
    std::vector<Models> turrets_;
    std::vector<Models> branched_turrets_;
    std::vector<Models> attackers_by_era_;
    Models trims_;
};

void check_defense_art(Sprites& sprites);

}
