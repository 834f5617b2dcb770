#include "voxel_tanks/scene/defense/art.hpp"

#include <fmt/format.h>

#include "site_layout.hpp"
#include "tower_looks.hpp"

namespace vt::scene {
namespace {

constexpr auto era_colours = one_for_each<Era>(rgb(0xc60003), rgb(0x80242c), rgb(0xf25606), rgb(0xfdaf06),
                                               rgb(0xcd238d), rgb(0x28101c));
constexpr int highest_turret_rank = 4;
constexpr int first_level_with_spires = 9;
constexpr int levels_per_spire = 3;
constexpr float glow_whiteness = 0.6F;

const voxel::Model& ranked(const std::vector<const voxel::Model*>& models, int rank) {
    return *models[std::min<std::size_t>(rank, models.size() - 1)];
}

std::string attacker_path(defense::AttackerKind kind, Era era) {
    return kind == defense::AttackerKind::boss ? fmt::format("defense/bosses/{}", name_of(era))
                                               : fmt::format("defense/attackers/{}", name_of(kind));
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
    return look_of(kind).colour;
}

int turret_rank(int level) {
    return std::min(level / 2, highest_turret_rank);
}

DefenseArt::DefenseArt(Sprites& sprites)
    : sprites_(sprites),
      plinths_(sprites.library().variants("defense/plinths/plinth")),
      spires_(sprites.library().variants("defense/plinths/spire")) {
    const voxel::Library& library = sprites.library();
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        turrets_.push_back(library.variants(fmt::format("defense/turrets/{}", name_of(kind))));
    for (const defense::TowerKind kind : every<defense::TowerKind>()) {
        Models& forms = branched_turrets_.emplace_back();
        for (const defense::Branch branch : branches_of(kind))
            for (const char* rank : {"", "_master"})
                forms.push_back(&library.model(fmt::format("siege/turrets/{}{}", name_of(branch), rank)));
        if (!forms.empty())
            forms.push_back(&library.model(fmt::format("siege/turrets/{}_hybrid", name_of(kind))));
    }
    for (const Era era : every<Era>()) {
        trims_.push_back(era == Era::rust
                             ? nullptr
                             : &library.model(fmt::format("defense/attackers/{}_trim", name_of(era))));
        Models& attackers = attackers_by_era_.emplace_back();
        for (const defense::AttackerKind kind : every<defense::AttackerKind>())
            attackers.push_back(&library.model(attacker_path(kind, era)));
    }
}

const voxel::Model& DefenseArt::model_of(defense::AttackerKind attacker_kind, int tier) const {
    return *attackers_by_era_[index_of(era_of(tier))][index_of(attacker_kind)];
}

const voxel::Model& DefenseArt::turret_of(const defense::Tower& tower) const {
    const auto [first, second] = tower.ranks;
    const Models& forms = branched_turrets_[index_of(tower.kind)];
    if (first > 0 && second > 0) return *forms.back();
    if (first + second > 0) return *forms[first > 0 ? first - 1 : defense::master_rank + second - 1];
    return ranked(turrets_[index_of(tower.kind)], turret_rank(tower.level));
}

TowerParts DefenseArt::of(const defense::Tower& tower, float turns) const {
    const SpriteStyle still{.finish = SpriteFinish::outlined_with_shadow,
                            .paint = colour_of(tower.kind),
                            .barrel = mixed(colour_of(tower.kind), white, glow_whiteness)};
    SpriteStyle turned = still;
    if (look_of(tower.kind).turret_turns) turned.angle = angle_of(turns);
    TowerParts parts{.plinth = {ranked(plinths_, (tower.level - 1) / 2), still},
                     .turret = {turret_of(tower), turned}};
    if (tower.level >= first_level_with_spires)
        parts.spire.emplace(
            StyledModel{ranked(spires_, (tower.level - first_level_with_spires) / levels_per_spire), still});
    return parts;
}

StyledModel DefenseArt::of(defense::AttackerKind attacker_kind, int tier, float turns, int tread) const {
    const Era era = era_of(tier);
    return {model_of(attacker_kind, tier),
            {.finish = SpriteFinish::outlined_with_shadow,
             .angle = angle_of(turns),
             .paint = colour_of(era),
             .tread = tread,
             .trim = attacker_kind == defense::AttackerKind::boss ? nullptr : trims_[index_of(era)]}};
}

StyledModel DefenseArt::pose_of(const defense::Tower& tower) const {
    const TowerParts parts = of(tower, turns_of(Direction::right));
    SpriteStyle style = parts.turret.style;
    style.turret = &parts.turret.model;
    return {parts.plinth.model, style};
}

const Picture& DefenseArt::portrait(const defense::Tower& tower) const {
    return sprites_.portrait(pose_of(tower));
}

const Picture& DefenseArt::portrait(defense::AttackerKind attacker_kind, int tier) const {
    return sprites_.portrait(of(attacker_kind, tier, turns_of(Direction::down)));
}

void DefenseArt::bake_portraits_ahead() const {
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        sprites_.bake_portrait_ahead(pose_of({.kind = kind}));
}

void check_defense_art(Sprites& sprites) {
    std::ignore = DefenseArt(sprites);
    for (const Biome biome : every<Biome>()) std::ignore = SiteModels(sprites.library(), biome);
    for (const char* name : {"defense/marks/arrow", "defense/marks/corner", "defense/attackers/ice",
                             "siege/mine", "siege/hand", "siege/mark_stopped", "siege/mark_marked",
                             "siege/mark_stripped", "siege/mark_brittle", "siege/mark_silenced"})
        sprites.library().model(name);
}

}
