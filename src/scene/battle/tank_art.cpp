#include "voxel_tanks/scene/battle/tank_art.hpp"

#include <fmt/format.h>

#include "voxel_tanks/scene/terrain/landscape.hpp"
#include "voxel_tanks/scene/upgrades/upgrade_art.hpp"
#include "voxel_tanks/voxel/assembly.hpp"

namespace vt::scene {
namespace {

constexpr auto player_colours =
    one_for_each<Paint>(rgb(0x2ee6d6), rgb(0x1d57f1), rgb(0xb0ff7e), rgb(0x2da552), rgb(0xef709a),
                        rgb(0xffffd9), rgb(0xc2c493), rgb(0x4a5974));
constexpr auto kind_colours = one_for_each<battle::TankKind>(
    Colour{}, rgb(0xf0413a), rgb(0xb584ff), rgb(0xffd23f), rgb(0xd9a05b), rgb(0x0361f8), rgb(0x962733),
    rgb(0x367c66), rgb(0xffa079), rgb(0x203b87), rgb(0x9fd0ff), rgb(0xd92b2b), rgb(0x2f9e5b), rgb(0x2f9e5b),
    rgb(0xc2307a), rgb(0x5a3aa8));

}

Colour colour_of(Paint paint) {
    return player_colours[index_of(paint)];
}

Colour colour_of(battle::TankKind kind, Paint player) {
    return kind == battle::TankKind::player ? colour_of(player) : kind_colours[index_of(kind)];
}

void check_battle_art(const voxel::Library& library) {
    for (const Biome biome : every<Biome>()) std::ignore = Landscape(library, biome);
    for (const battle::TankKind kind : every<battle::TankKind>()) models_of(library, kind);
    for (const HullShape shape : every<HullShape>()) models_of(library, battle::TankKind::player, shape);
    for (const battle::ThingKind kind : every<battle::ThingKind>()) thing_pose(library, kind, {});
    for (const char* name :
         {"tanks/wreck",          "tanks/shell_rack",    "things/shell",     "things/chevron",
          "things/shot_dash",     "things/heart",        "things/crate",     "things/alarm_bubble",
          "things/search_bubble", "things/pointer",      "things/coupling",  "things/weak_spot",
          "things/rails",         "things/rails_across", "things/lob",       "things/cross",
          "things/stun_star",     "island/stop",         "island/boss_stop", "island/keep"})
        library.model(name);
    check_upgrade_art(library);
}

TankModels models_of(const voxel::Library& library, battle::TankKind kind, HullShape shape) {
    const bool is_reshaped = kind == battle::TankKind::player && shape != HullShape::standard;
    return {&library.model(fmt::format("tanks/{}_hull", is_reshaped ? name_of(shape) : name_of(kind))),
            &library.model(fmt::format("tanks/{}_turret", name_of(kind)))};
}

SpriteStyle tank_style(const TankModels& models, Colour paint, float turns) {
    return {.finish = SpriteFinish::outlined_with_shadow,
            .angle = angle_of(turns),
            .paint = paint,
            .turret = models.turret};
}

StyledModel tank_pose(const voxel::Library& library, battle::TankKind kind, Paint player, HullShape shape) {
    const TankModels models = models_of(library, kind, shape);
    const Direction facing = kind == battle::TankKind::player ? Direction::right : Direction::down;
    return {*models.hull, tank_style(models, colour_of(kind, player), turns_of(facing))};
}

StyledModel thing_pose(const voxel::Library& library, battle::ThingKind kind, Paint player) {
    return {library.model(fmt::format("things/{}", name_of(kind))),
            {.finish = SpriteFinish::outlined_with_shadow,
             .paint = kind == battle::ThingKind::base ? colour_of(player) : Colour{}}};
}

voxel::Model assembled_tank(const voxel::Library& library, battle::TankKind kind, Paint player, int tread,
                            HullShape shape) {
    const auto [hull, turret] = models_of(library, kind, shape);
    return styled(*hull, {.paint = colour_of(kind, player), .tread = tread, .turret = turret});
}

}
