#pragma once

#include <fmt/format.h>

#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"
#include "voxel_tanks/replay/game_session.hpp"

namespace vt::test::battles {

using namespace battle;

class Sketch {
public:
    explicit Sketch(Tile player, MissionTerms terms = {})
        : map{.player_starts = {player}, .mission = Mission{terms}} {}

    Sketch& with(TankKind kind, Tile spot, Posting posting = {}, int arrival_seconds = 0) {
        map.mission->enemies.push_back({kind, spot, arrival_seconds, posting});
        return *this;
    }

    Sketch& with(ThingKind kind, Tile spot, int arrival_seconds = 0) {
        map.mission->things.push_back({kind, spot, arrival_seconds});
        return *this;
    }

    Sketch& with(Terrain terrain, Tile corner, int width, int height) {
        for (const Tile tile : all_tiles)
            if (tile.x >= corner.x && tile.y >= corner.y && tile.x < corner.x + width &&
                tile.y < corner.y + height)
                map.terrain[tile] = terrain;
        return *this;
    }

    Map map;
};

inline constexpr Posting holding{.holds_position = true};

class MissionTrial {
public:
    explicit MissionTrial(const Sketch& sketch, Seed seed = 1) : session(setup_for(sketch.map, seed)) {}
    explicit MissionTrial(const MissionSetup& setup, std::optional<ai::BotKind> bot = std::nullopt)
        : session(setup, bot) {}

    const State& state() const { return session.state(); }
    const Rules& rules() const { return session.rules(); }
    const Tank& player() const { return state().tanks.front(); }
    const Tank& enemy(int number = 1) const { return state().tanks[number]; }
    int lives_lost() const { return rules().lives - player().lives; }

    void tick(const TankCommand& command = {}) {
        for (const Event& event : session.step({command})) events.push_back(event);
    }

    void repeat(const TankCommand& command, Ticks time) {
        for (; running(time); count_down(time)) tick(command);
    }

    void wait(Ticks time) { repeat({}, time); }

    template <class Condition>
    bool until(Condition condition, Ticks longest, const TankCommand& command = {}) {
        for (; running(longest) && !condition() && session.match().is_playing(); count_down(longest))
            tick(command);
        return condition();
    }

    bool until(TankAction action, Ticks longest) {
        return until([this, action, before = times_of(action)] { return times_of(action) > before; },
                     longest);
    }

    Outcome play_out(const TankCommand& command = {}, Ticks longest = 5min) {
        until([] { return false; }, longest, command);
        return state().outcome;
    }

    void drive_to(Direction direction, Tile spot) {
        until([&] { return along(hull_centre(spot) - player().position, direction) <= 0; }, 10s,
              drive(direction));
    }

    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : events)
            if (const auto* wanted = std::get_if<Kind>(&event)) found.push_back(*wanted);
        return found;
    }

    std::ptrdiff_t times_of(TankAction action) const {
        return std::ranges::count(all<TankActed>(), action, &TankActed::action);
    }
    std::ptrdiff_t plate_hits() const {
        return std::ranges::count(all<ShellStopped>(), Surface::plate, &ShellStopped::by);
    }

    std::optional<Cause> cause_of_end_of(const Tank& tank) const {
        for (const TankDestroyed& destroyed : all<TankDestroyed>())
            if (destroyed.tank == tank.id) return destroyed.cause;
        return std::nullopt;
    }

    replay::CampaignSession session;
    Events events;
};

}
