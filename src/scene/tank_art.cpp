#include "voxel_tanks/scene/tank_art.hpp"

#include <fmt/core.h>

#include "voxel_tanks/scene/landscape.hpp"

namespace vt::scene {
namespace {

constexpr std::array player_colours{rgb(0x2ee6d6), rgb(0x3d8bff), rgb(0xa6f03c), rgb(0x1fc27a),
                                    rgb(0xff9ecb), rgb(0xeceae4), rgb(0xc9ab86), rgb(0x7385a8)};
constexpr std::array enemy_colours{rgb(0xf0413a), rgb(0xa070ff), rgb(0xffd23f)};

void mount(voxel::Model& whole, const voxel::Model& part, int height) {
    part.for_each_voxel([&](int x, int y, int z, const voxel::Material& material) {
        whole.define(part.at(x, y, z), material);
        whole.put(x + (whole.width() - part.width()) / 2, y + (whole.depth() - part.depth()) / 2, z + height,
                  part.at(x, y, z));
    });
}

}

Colour colour_of(Paint paint) {
    return player_colours[index_of(paint)];
}

Colour colour_of(battle::TankKind kind, Paint player) {
    return kind == battle::TankKind::player ? colour_of(player) : enemy_colours[index_of(kind) - 1];
}

void check_battle_art(const voxel::Library& library) {
    for (const Land land : every<Land>()) std::ignore = Landscape(library, land);
    for (const battle::TankKind kind : every<battle::TankKind>()) models_of(library, kind);
    for (const char* name : {"tanks/wreck", "tanks/shell_rack", "things/shell", "things/crate",
                             "things/alarm", "things/query", "things/pointer"})
        library.model(name);
}

TankModels models_of(const voxel::Library& library, battle::TankKind kind) {
    return {&library.model(fmt::format("tanks/{}_hull", name_of(kind))),
            &library.model(fmt::format("tanks/{}_turret", name_of(kind)))};
}

voxel::Model assembled_tank(const voxel::Library& library, battle::TankKind kind, Paint player, int tread) {
    const auto [hull, turret] = models_of(library, kind);
    voxel::Model whole(std::max(hull->width(), turret->width()), std::max(hull->depth(), turret->depth()),
                       std::max(hull->height(), deck_height + turret->height()));
    mount(whole, *hull, 0);
    mount(whole, *turret, deck_height);
    return dressed(std::move(whole), {.paint = colour_of(kind, player), .tread = tread});
}

}
