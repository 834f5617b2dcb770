#pragma once

#include "support/catch.hpp"
#include "support/drawn_battle.hpp"
#include "voxel_tanks/ai/enemies/enemy_ai.hpp"

namespace vt::test::ai_tests {

using namespace battles;

class EnemyTrial : public DrawnBattle {
public:
    explicit EnemyTrial(const Drawing& rows, Difficulty difficulty = Difficulty::normal, Seed seed = 1)
        : DrawnBattle(rows, quiet_rules(difficulty)), seed_(seed) {
        think = [this] {
            if (!enemy_ai_) enemy_ai_.emplace(state, rules, seed_);
            enemy_ai_->command(state, rules, commands);
            for (const Tank& tank : state.tanks) trails_[index_of(tank.id)].push_back(tank.tile());
        };
    }
    EnemyTrial(const EnemyTrial&) = delete;
    EnemyTrial& operator=(const EnemyTrial&) = delete;
    ~EnemyTrial() = default;

    EnemyTrial& with_player_at(Tile spot) {
        player().position = hull_centre(spot);
        return *this;
    }

    void maroon_enemy(TankKind kind, Tile island, Direction facing) {
        for (const Tile tile : all_tiles)
            if (tile.y >= 2) state.field.terrain[tile] = Terrain::water;
        for (const Tile tile : tiles_under(island)) state.field.terrain[tile] = Terrain::open;
        enemy().kind = kind;
        enemy().position = hull_centre(island);
        enemy().facing = facing;
    }

    void shield_player() { player().shield = 1h; }
    const Path& trail(int number = 1) const { return trails_[number]; }
    int distance_to_player(int number = 1) { return steps_between(enemy(number).tile(), player().tile()); }
    bool player_is_hit_within(Ticks time, const TankCommand& command = {}) {
        return wait_until([this] { return player().lives < rules.lives; }, time, command);
    }

    template <class Matches>
    bool ever_stood(Matches matches, int number = 1) const {
        return std::ranges::any_of(trail(number), matches);
    }

private:
    Seed seed_;
    std::optional<ai::EnemyAi> enemy_ai_;
    std::array<Path, most_enemies + most_players> trails_;
};

inline Drawing rows_of(int count, const std::string& row, Drawing above = {}) {
    above.insert(above.end(), count, row);
    return above;
}

}
