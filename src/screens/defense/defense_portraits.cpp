#include "defense_portraits.hpp"

namespace vt::screens {

Element tower_portrait(const scene::DefenseArt& art, const defense::Tower& tower, Colour tint) {
    return picture(art.portrait(tower), tint);
}

Element attacker_portrait(const scene::DefenseArt& art, const defense::SpawnGroup& group) {
    return picture(art.portrait(group.attacker_kind, group.tier));
}

}
