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
      rubble_(sprites.library().variants("defense/rubble")),
      plinths_(sprites.library().variants("defense/plinth")) {
    for (const Era era : every<Era>())
        trims_.push_back(era == Era::rust
                             ? nullptr
                             : &sprites.library().model(fmt::format("defense/{}_trim", name_of(era))));
    for (const defense::AttackerKind attacker_kind : every<defense::AttackerKind>())
        attackers_.push_back(&sprites.library().model(fmt::format("defense/{}", name_of(attacker_kind))));
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        turrets_.push_back(sprites.library().variants(fmt::format("defense/{}", name_of(kind))));
}

StyledModel DefenseArt::of(const defense::Tower& tower, float turns) const {
    return {ranked(plinths_, tower.level - 1),
            {.finish = SpriteFinish::outlined_with_shadow,
             .angle = angle_of(turns),
             .paint = colour_of(tower.kind),
             .barrel = glow_of(tower.kind),
             .turret = &ranked(turrets_[index_of(tower.kind)], tower.level / levels_per_turret)}};
}

StyledModel DefenseArt::of(defense::AttackerKind attacker_kind, int tier, float turns, int tread,
                           bool chilled) const {
    const Colour paint = colour_of(era_of(tier));
    return {model_of(attacker_kind),
            {.finish = SpriteFinish::outlined_with_shadow,
             .angle = angle_of(turns),
             .paint = chilled ? mixed(paint, frost_tint, 0.42F) : paint,
             .tread = tread,
             .trim = trims_[index_of(era_of(tier))]}};
}

StyledModel DefenseArt::of(const defense::Pad& pad) const {
    return {
        pad.buried ? *rubble_[index_of(pad.id) % rubble_.size()] : sprites_.library().model("defense/pad"),
        {}};
}

StyledModel DefenseArt::base(bool fallen) const {
    return {sprites_.library().model(fallen ? "defense/fallen_base" : "defense/base"),
            {.finish = SpriteFinish::outlined_with_shadow, .paint = colour_of(defense::TowerKind::cannon)}};
}

StyledModel DefenseArt::gate() const {
    return {sprites_.library().model("defense/gate"), {.finish = SpriteFinish::outlined_with_shadow}};
}

const Picture& DefenseArt::portrait(const defense::Tower& tower) const {
    const auto [model, style] = of(tower, turns_of(Direction::right));
    return sprites_.portrait(model, style);
}

const Picture& DefenseArt::portrait(defense::AttackerKind attacker_kind, int tier) const {
    const auto [model, style] = of(attacker_kind, tier, turns_of(Direction::down));
    return sprites_.portrait(model, style);
}

}
