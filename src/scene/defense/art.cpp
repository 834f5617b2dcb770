#include "voxel_tanks/scene/defense/art.hpp"

#include <fmt/format.h>

namespace vt::scene {
namespace {

constexpr auto era_colours = one_for_each<Era>(rgb(0xdc442d), rgb(0x8992af), rgb(0x54d062), rgb(0xf6a828),
                                               rgb(0xe071e8), rgb(0x614db3));
constexpr auto tower_colours =
    one_for_each<defense::TowerKind>(rgb(0x2ee6d6), rgb(0xffd23f), rgb(0xff8a4a), rgb(0x89bff8));
constexpr Colour frost_tint = rgb(0xb8ecff);
constexpr int levels_per_turret = 3;
constexpr std::array spire_corners{Pixel{-1, -1}, Pixel{1, -1}, Pixel{-1, 1}, Pixel{1, 1}};

Colour glow_of(defense::TowerKind kind) {
    return mixed(colour_of(kind), white, 0.35F);
}

const voxel::Model& ranked(const std::vector<const voxel::Model*>& models, int rank) {
    return *models[std::min<std::size_t>(rank, models.size() - 1)];
}

}

Era era_of(int tier) {
    static const defense::Rules rules;
    return every<Era>()[defense::era_of_tier(rules, tier) % every<Era>().size()];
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
      fallen_base_(sprites.library().model("defense/fallen_base")),
      gate_(sprites.library().model("defense/gate")),
      rubble_(sprites.library().variants("defense/rubble")),
      plinths_(sprites.library().variants("defense/plinth")),
      spires_(sprites.library().variants("defense/spire")) {
    for (const Era era : every<Era>())
        trims_.push_back(era == Era::rust
                             ? nullptr
                             : &sprites.library().model(fmt::format("defense/{}_trim", name_of(era))));
    for (const defense::AttackerKind attacker_kind : every<defense::AttackerKind>())
        attackers_.push_back(&sprites.library().model(fmt::format("defense/{}", name_of(attacker_kind))));
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        turrets_.push_back(sprites.library().variants(fmt::format("defense/{}", name_of(kind))));
}

TowerSprites DefenseArt::of(const defense::Tower& tower, float turns) const {
    const voxel::Model& plinth = ranked(plinths_, tower.level - 1);
    const SpriteStyle style{.finish = SpriteFinish::outlined_with_shadow, .paint = colour_of(tower.kind)};
    SpriteStyle turned = style;
    turned.barrel = glow_of(tower.kind);
    turned.angle = tower.kind == defense::TowerKind::frost ? 0 : angle_of(turns);
    return {sprites_.of(plinth, style),
            sprites_.of(ranked(turrets_[index_of(tower.kind)], tower.level / levels_per_turret), turned),
            plinth.top_at(plinth.width() / 2, plinth.depth() / 2)};
}

std::vector<Spire> DefenseArt::spires_of(const defense::Tower& tower) const {
    const SpriteStyle style{.finish = SpriteFinish::outlined, .barrel = glow_of(tower.kind)};
    std::vector<Spire> spires;
    int raised = tower.level - static_cast<int>(plinths_.size());
    for (const Pixel corner : spire_corners)
        if (--raised >= 0)
            spires.push_back(
                {&sprites_.of(ranked(spires_, raised / static_cast<int>(spire_corners.size())), style),
                 corner});
    return spires;
}

const voxel::Sprite& DefenseArt::of(defense::AttackerKind attacker_kind, int tier, float turns, int tread,
                                    bool chilled) const {
    const Colour paint = colour_of(era_of(tier));
    return sprites_.of(model_of(attacker_kind), {.finish = SpriteFinish::outlined_with_shadow,
                                                 .angle = angle_of(turns),
                                                 .paint = chilled ? mixed(paint, frost_tint, 0.42F) : paint,
                                                 .tread = tread,
                                                 .trim = trims_[index_of(era_of(tier))]});
}

const voxel::Sprite& DefenseArt::of(const defense::Pad& pad) const {
    return sprites_.of(pad.buried ? *rubble_[index_of(pad.id) % rubble_.size()] : pad_,
                       {.finish = pad.buried ? SpriteFinish::with_shadow : SpriteFinish::plain});
}

}
