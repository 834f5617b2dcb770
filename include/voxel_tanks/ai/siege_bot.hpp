#pragma once

#include "voxel_tanks/ai/bot.hpp"
#include "voxel_tanks/siege/charge.hpp"
#include "voxel_tanks/siege/command.hpp"

namespace vt::ai {

struct SiegeBotConfig {
    BotKind skill = BotKind::expert;
    bool parked = false;
    std::optional<defense::TowerKind> only_kind;
};

struct FiringPost {
    Tile spot;
    Direction direction = Direction::up;

    siege::LineOfFire line() const { return {battle::hull_centre(spot), direction}; }

    friend bool operator==(FiringPost, FiringPost) = default;
};

std::vector<FiringPost> posts_behind_towers(const siege::State& state);

class SiegeDriver {
public:
    SiegeDriver(const SiegeBotConfig& config, Seed seed) : config_(config), random_(seed) {}

    battle::TankCommand command(const siege::State& state, const siege::Rules& rules);

private:
    void survey(const siege::State& state, const siege::Rules& rules);
    void choose_post(const siege::State& state, const siege::Rules& rules);
    bool wants_to_fire(const siege::State& state, const siege::Rules& rules);

    SiegeBotConfig config_;
    Random random_;
    int surveyed_wave_ = 0;
    std::vector<FiringPost> posts_;
    std::vector<siege::Health> lent_;
    std::optional<FiringPost> post_;
    DistanceField to_post_;
};

class SiegeBot {
public:
    SiegeBot(const SiegeBotConfig& config, Seed seed)
        : config_(config), random_(seed), driver_(config, seed + 1) {}

    siege::Commands commands(const siege::State& state, const siege::Rules& rules);

private:
    SiegeBotConfig config_;
    Random random_;
    SiegeDriver driver_;
};

}
