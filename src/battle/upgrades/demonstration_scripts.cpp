#include "demonstration_scripts.hpp"

namespace vt::battle {
namespace {

constexpr TankId scripted_enemy{1};
constexpr int first_rank = 1;
constexpr int second_rank = 2;

ScriptedCommand fire(Direction direction, Ticks from = Ticks{45}) {
    return {first_player, from, shoot(direction)};
}

TankCommand searching_towards(Direction direction) {
    return {.heading = direction, .drive = true, .alert = Alert::searching};
}

std::vector<ScriptedCommand> enemy_shots(int shots) {
    constexpr Ticks between_shots{145};
    std::vector<ScriptedCommand> commands;
    commands.reserve(shots);
    for (int shot = 0; shot < shots; ++shot)
        commands.push_back({scripted_enemy, Ticks{25} + shot * between_shots, shoot(Direction::left)});
    return commands;
}

}

DemonstrationScript script_of(HeldUpgrade upgrade) {
    using enum Direction;
    switch (upgrade.kind) {
        case Upgrade::pierce:
            return {.enemies = {{.spot = {8, 5}, .kind = TankKind::bulwark}, {{11, 5}}, {{14, 5}}},
                    .terrain = {{Terrain::breakable, {5, 2}, 1, 8, second_rank}},
                    .commands = {fire(right)}};
        case Upgrade::lob:
            return {.enemies = {{{13, 5}}},
                    .terrain = {{Terrain::solid, {6, 2}, 1, 8}, {Terrain::solid, {10, 2}, 1, 8, second_rank}},
                    .commands = {fire(right)}};
        case Upgrade::ricochet:
            return {
                .player = {1, 9},
                .enemies = {{{11, 1}, first_rank}, {{2, 1}, second_rank}},
                .terrain = {{Terrain::solid, {13, 7}, 1, 5}, {Terrain::solid, {10, 0}, 4, 1, second_rank}},
                .commands = {fire(right)}};
        case Upgrade::fork:
            return {.player = {7, 9},
                    .enemies = {{{3, 3}, first_rank},
                                {{11, 3}, first_rank},
                                {{0, 3}, second_rank},
                                {{14, 3}, second_rank}},
                    .terrain = {{Terrain::solid, {6, 2}, 4, 1}},
                    .commands = {fire(up)}};
        case Upgrade::twin:
            return {
                .enemies = {{{13, 5}}, {{8, 7}, first_rank}, {{12, 7}, second_rank}, {{12, 3}, second_rank}},
                .commands = {fire(right)}};
        case Upgrade::tail_gun:
            return {.player = {7, 5},
                    .enemies = {{{14, 5}}, {{0, 5}}, {{7, 0}, second_rank}, {{7, 10}, second_rank}},
                    .commands = {fire(right)}};
        case Upgrade::breaker:
            return {.enemies = {{{10, 3}}, {{10, 7}}, {{13, 1}, second_rank}, {{13, 9}, second_rank}},
                    .terrain = {{Terrain::breakable, {6, 1}, 1, 10}},
                    .commands = {fire(right)}};
        case Upgrade::cook_off:
            return {.enemies = {{{9, 5}},
                                {{10, 2}},
                                {{10, 8}},
                                {{12, 5}},
                                {{13, 1}, second_rank},
                                {{13, 9}, second_rank}},
                    .commands = {fire(right)}};
        case Upgrade::dud:
            return {.player = {1, 8},
                    .enemies = {{{10, 0}}},
                    .terrain = {{Terrain::solid, {12, 7}, 1, 4}},
                    .commands = {fire(right), {scripted_enemy, Ticks{100}, drive(down), 2s}}};
        case Upgrade::rampart:
            return {
                .player = {2, 8},
                .enemies = {{{13, 8}}, {{12, 1}, second_rank}, {{7, 3}, second_rank}},
                .terrain = {{Terrain::solid, {1, 1}, 4, 1}},
                .commands = {fire(up), {scripted_enemy, Ticks{100}, shoot(left)}, fire(right, Ticks{175})}};
        case Upgrade::tar:
            return {.enemies = {{{10, 0}}},
                    .terrain = {{Terrain::solid, {12, 4}, 1, 4}},
                    .commands = {fire(right),
                                 {scripted_enemy, Ticks{24}, drive(down), 3s},
                                 {first_player, Ticks{120}, drive(up), Ticks{25}},
                                 fire(right, Ticks{175})}};
        case Upgrade::magnet:
            return {.enemies = {{{10, 1}}, {{8, 9}}, {{5, 1}, second_rank}},
                    .terrain = {{Terrain::solid, {13, 4}, 1, 4}},
                    .commands = {fire(right), fire(right, Ticks{170})}};
        case Upgrade::fuse:
            return {.enemies = {{{10, 3}}, {{10, 7}}, {{12, 2}, second_rank}, {{12, 8}, second_rank}},
                    .commands = {fire(right), fire(right, Ticks{72})}};
        case Upgrade::parry:
            return {.enemies = {{{14, 5}}, {{14, 1}, second_rank}, {{14, 9}, second_rank}},
                    .commands = {{scripted_enemy, Ticks{30}, shoot(left)}, fire(right, Ticks{66})}};
        case Upgrade::patience:
            return {.enemies = {{{11, 3}}, {{11, 7}}, {{7, 3}, second_rank}, {{7, 7}, second_rank}},
                    .terrain = {{Terrain::solid, {13, 4}, 1, 4}},
                    .commands = {fire(right, Ticks{100})}};
        case Upgrade::plough:
            return {.enemies = {{{12, 5}, second_rank}},
                    .terrain = {{Terrain::breakable, {5, 2}, 2, 8}, {Terrain::mud, {8, 3}, 3, 6}},
                    .commands = {{first_player, Ticks{30}, drive(right), Ticks{125}}}};
        case Upgrade::plating: return {.enemies = {{{12, 5}}}, .commands = enemy_shots(upgrade.rank)};
        case Upgrade::ambush:
            return {.enemies = {{{13, 0}}},
                    .commands = {{first_player, Ticks{10}, drive(right), Ticks{20}},
                                 {scripted_enemy, Ticks{50}, searching_towards(down), 2s},
                                 fire(right, Ticks{122})}};
    }
    return {};
}

}
