#pragma once

#include <functional>
#include <variant>

#include "voxel_tanks/replay/game_session.hpp"

namespace vt::replay {

inline constexpr Ticks level_time_limit = 10min;

enum class SimulationOutcome : std::uint8_t { won, lost, timeout };

constexpr auto names_of(SimulationOutcome) {
    return name_list("won", "lost", "timeout");
}

struct GameResult {
    Seed seed = 0;
    SimulationOutcome outcome = SimulationOutcome::timeout;
    Mode mode = Mode::battle;
    int stage = 1;
    Score score = 0;
    Ticks ticks{};
    int lives = 0;
    int stars = 0;
    std::vector<battle::Upgrade> upgrades;

    friend bool operator==(const GameResult&, const GameResult&) = default;
};

using AnyEvents = std::variant<const battle::Events*, const defense::Events*, const siege::Events*>;
using EventSink = std::function<void(Ticks, AnyEvents)>;

struct Observers {
    EventSink events;
    std::function<void(const AnyRecording&)> recording;
};

GameResult simulate(const battle::Setup& setup, ai::BotKind bot, int levels, const Observers& observers = {});
GameResult simulate(const battle::MissionSetup& setup, ai::BotKind bot, const Observers& observers = {});
GameResult simulate(const battle::ExpeditionSetup& setup, ExpeditionMatch::BotConfig bot,
                    int levels = battle::expedition_levels, const Observers& observers = {});
GameResult simulate(const siege::Setup& setup, const ai::SiegeBotConfig& bot, int waves = siege::last_wave,
                    const Observers& observers = {});
GameResult simulate(const defense::Setup& setup, const ai::DefenseBotConfig& bot, std::optional<int> waves,
                    const Observers& observers = {});

}
