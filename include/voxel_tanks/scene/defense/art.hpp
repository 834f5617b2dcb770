#pragma once

#include "voxel_tanks/defense/state.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"

namespace vt::scene {

enum class Era : std::uint8_t { rust, iron, jade, amber, crystal, obsidian };

constexpr auto names_of(Era) {
    return name_list("rust", "iron", "jade", "amber", "crystal", "obsidian");
}

Era era_of(int tier);
Colour colour_of(Era era);
Colour colour_of(defense::TowerKind kind);

struct StyledModel {
    const voxel::Model& model;
    SpriteStyle style;
};

class DefenseArt {
public:
    explicit DefenseArt(Sprites& sprites);

    const voxel::Model& model_of(defense::AttackerKind attacker_kind) const {
        return *attackers_[index_of(attacker_kind)];
    }
    StyledModel of(const defense::Tower& tower, float turns) const;
    StyledModel of(defense::AttackerKind attacker_kind, int tier, float turns, int tread = 0,
                   bool chilled = false) const;
    StyledModel of(const defense::Pad& pad) const;
    StyledModel base(bool fallen) const;
    StyledModel gate() const;

    const Picture& portrait(const defense::Tower& tower) const;
    const Picture& portrait(defense::AttackerKind attacker_kind, int tier) const;

private:
    Sprites& sprites_;
    std::vector<const voxel::Model*> rubble_;
    std::vector<const voxel::Model*> plinths_;
    std::vector<const voxel::Model*> attackers_;
    std::vector<const voxel::Model*> trims_;
    std::vector<std::vector<const voxel::Model*>> turrets_;
};

}
