#include "defense_portraits.hpp"

namespace vt::screens {

Element tower_portrait(const scene::DefenseArt& art, defense::TowerKind kind, Colour tint) {
    constexpr float pixels_per_unit = 2.7F;
    constexpr float turns = 0.125F;
    constexpr Pixel middle{0, -6};
    const scene::TowerSprites sprites = art.of(defense::Tower{.kind = kind}, turns);
    return layers(
        {picture(sprites.plinth.picture, sprites.plinth.origin + middle, pixels_per_unit, tint),
         picture(sprites.turret.picture,
                 sprites.turret.origin + middle + Pixel{0, sprites.turret_height * voxel::front_pixels},
                 pixels_per_unit, tint)});
}

Element attacker_portrait(const scene::DefenseArt& art, const defense::SpawnGroup& group) {
    constexpr float turns = 0.25F;
    return picture(art.of(group.attacker_kind, group.tier, turns).picture);
}

}
