#pragma once

#include "voxel_tanks/ai/blackboard.hpp"
#include "voxel_tanks/ai/sensors.hpp"

namespace vt::ai {

enum class BotKind : std::uint8_t { idle, novice, expert, camper };

constexpr auto names_of(BotKind) {
    return name_list("idle", "novice", "expert", "camper");
}

class Bot {
public:
    Bot(BotKind kind, const battle::State& state, const battle::Rules& rules, Seed seed,
        battle::TankId tank = battle::first_player);

    battle::TankCommand command(const battle::State& state, const battle::Rules& rules);

private:
    BotKind kind_;
    Seed seed_;
    battle::TankId tank_;
    Sensors sensors_;
    std::vector<Blackboard> blackboards_;
};

}
