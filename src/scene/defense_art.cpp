#include "voxel_tanks/scene/defense_art.hpp"

#include <fmt/core.h>

namespace vt::scene {
namespace {

constexpr std::array era_colours{rgb(0xe8503a), rgb(0x8a93b0), rgb(0x4fc24a),
                                 rgb(0xf0a020), rgb(0xe070e8), rgb(0x6250b8)};
constexpr std::array tower_colours{rgb(0x2ee6d6), rgb(0xffd23f), rgb(0xff8a4a), rgb(0x7cc4ff)};
constexpr Colour rime = rgb(0xb8ecff);
constexpr int levels_per_turret = 3;

const voxel::Model& ranked(const std::vector<const voxel::Model*>& models, int rank) {
    return *models[std::min<std::size_t>(rank, models.size() - 1)];
}

}

Era era_of(int tier) {
    return every<Era>()[defense::era_of_tier(tier) % every<Era>().size()];
}

Colour colour_of(Era era) {
    return era_colours[index_of(era)];
}

Colour colour_of(defense::TowerKind kind) {
    return tower_colours[index_of(kind)];
}

DefenseArt::DefenseArt(Sprites& sprites)
    : sprites_(sprites),
      pad_(sprites.library().model("defense/pad")),
      base_(sprites.library().model("defense/base")),
      gate_(sprites.library().model("defense/gate")),
      rubble_(sprites.library().variants("defense/rubble")),
      plinths_(sprites.library().variants("defense/plinth")) {
    for (const defense::Breed breed : every<defense::Breed>())
        attackers_.push_back(&sprites.library().model(fmt::format("defense/{}", name_of(breed))));
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        turrets_.push_back(sprites.library().variants(fmt::format("defense/{}", name_of(kind))));
}

TowerSprites DefenseArt::of(const defense::Tower& tower, float turns) const {
    const voxel::Model& plinth = ranked(plinths_, tower.level - 1);
    const Look look{.finish = Finish::grounded, .paint = colour_of(tower.kind)};
    Look turned = look;
    turned.angle = tower.kind == defense::TowerKind::frost ? 0 : angle_of(turns);
    return {sprites_.of(plinth, look),
            sprites_.of(ranked(turrets_[index_of(tower.kind)], tower.level / levels_per_turret), turned),
            plinth.top_at(plinth.width() / 2, plinth.depth() / 2)};
}

const voxel::Sprite& DefenseArt::of(defense::Breed breed, int tier, float turns, int tread,
                                    bool chilled) const {
    const Colour paint = colour_of(era_of(tier));
    return sprites_.of(model_of(breed), {.finish = Finish::grounded,
                                         .angle = angle_of(turns),
                                         .paint = chilled ? mixed(paint, rime, 0.55F) : paint,
                                         .tread = tread});
}

const voxel::Sprite& DefenseArt::of(const defense::Pad& pad) const {
    return sprites_.of(pad.buried ? *rubble_[index_of(pad.id) % rubble_.size()] : pad_,
                       {.finish = pad.buried ? Finish::rooted : Finish::plain});
}

}
