#include "voxel_tanks/scene/battle/tank_art.hpp"

#include <fmt/format.h>

#include "voxel_tanks/scene/terrain/landscape.hpp"
#include "voxel_tanks/voxel/assembly.hpp"

namespace vt::scene {
namespace {

constexpr auto player_colours =
    one_for_each<Paint>(rgb(0x2ee6d6), rgb(0x1d57f1), rgb(0xb0ff7e), rgb(0x2da552), rgb(0xef709a),
                        rgb(0xffffd9), rgb(0xc2c493), rgb(0x4a5974));
constexpr std::array enemy_colours{rgb(0xf0413a), rgb(0xb584ff), rgb(0xffd23f)};

static_assert(enemy_colours.size() == battle::enemy_kinds.size(), "every behaviour needs its colour");

}

Colour colour_of(Paint paint) {
    return player_colours[index_of(paint)];
}

Colour colour_of(battle::TankKind kind, Paint player) {
    return kind == battle::TankKind::player ? colour_of(player) : enemy_colours[index_of(kind) - 1];
}

void check_battle_art(const voxel::Library& library) {
    for (const Biome biome : every<Biome>()) std::ignore = Landscape(library, biome);
    for (const battle::TankKind kind : every<battle::TankKind>()) models_of(library, kind);
    for (const char* name :
         {"tanks/wreck", "tanks/shell_rack", "things/shell", "things/chevron", "things/shot_dash",
          "things/heart", "things/crate", "things/alarm_bubble", "things/search_bubble", "things/pointer"})
        library.model(name);
}

TankModels models_of(const voxel::Library& library, battle::TankKind kind) {
    return {&library.model(fmt::format("tanks/{}_hull", name_of(kind))),
            &library.model(fmt::format("tanks/{}_turret", name_of(kind)))};
}

SpriteStyle tank_style(const TankModels& models, Colour paint, float turns) {
    return {.finish = SpriteFinish::outlined_with_shadow,
            .angle = angle_of(turns),
            .paint = paint,
            .turret = models.turret};
}

StyledModel tank_pose(const voxel::Library& library, battle::TankKind kind, Paint player) {
    const TankModels models = models_of(library, kind);
    const Direction facing = kind == battle::TankKind::player ? Direction::right : Direction::down;
    return {*models.hull, tank_style(models, colour_of(kind, player), turns_of(facing))};
}

voxel::Model assembled_tank(const voxel::Library& library, battle::TankKind kind, Paint player, int tread) {
    const auto [hull, turret] = models_of(library, kind);
    return styled(*hull, {.paint = colour_of(kind, player), .tread = tread, .turret = turret});
}

}
