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

struct TowerSprites {
    const voxel::Sprite& plinth;
    const voxel::Sprite& turret;
    int turret_height;
};

struct Spire {
    const voxel::Sprite* sprite;
    Pixel corner;
};

class DefenseArt {
public:
    explicit DefenseArt(Sprites& sprites);

    TowerSprites of(const defense::Tower& tower, float turns) const;
    std::vector<Spire> spires_of(const defense::Tower& tower) const;
    const voxel::Model& model_of(defense::AttackerKind attacker_kind) const {
        return *attackers_[index_of(attacker_kind)];
    }
    const voxel::Sprite& of(defense::AttackerKind attacker_kind, int tier, float turns, int tread = 0,
                            bool chilled = false) const;
    const voxel::Sprite& of(const defense::Pad& pad) const;
    const voxel::Sprite& base(bool fallen) const {
        return sprites_.of(fallen ? fallen_base_ : base_, {.finish = SpriteFinish::outlined_with_shadow,
                                                           .paint = colour_of(defense::TowerKind::cannon)});
    }
    const voxel::Sprite& gate() const {
        return sprites_.of(gate_, {.finish = SpriteFinish::outlined_with_shadow});
    }

private:
    Sprites& sprites_;
    const voxel::Model& pad_;
    const voxel::Model& base_;
    const voxel::Model& fallen_base_;
    const voxel::Model& gate_;
    std::vector<const voxel::Model*> rubble_;
    std::vector<const voxel::Model*> plinths_;
    std::vector<const voxel::Model*> spires_;
    std::vector<const voxel::Model*> attackers_;
    std::vector<const voxel::Model*> trims_;
    std::vector<std::vector<const voxel::Model*>> turrets_;
};

}
