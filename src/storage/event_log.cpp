#include "voxel_tanks/storage/event_log.hpp"

#include <fmt/core.h>

#include "json.hpp"

namespace vt::storage {
namespace {

using namespace battle;

double in_tiles(Length length) {
    constexpr double thousandths = 1'000;
    return std::round(length * thousandths / tile_length) / thousandths;
}

struct EventFields {
    Json operator()(const LevelStarted& started) const {
        return {{"event", "level_started"},
                {"level", started.level},
                {"enemies", started.enemies},
                {"enemy_speed", in_tiles(started.enemy_speed * ticks_per_second)}};
    }
    Json operator()(const TankSpawned& spawned) const {
        return {{"event", "tank_spawned"},
                {"tank", index_of(spawned.tank)},
                {"kind", name_of(spawned.kind)},
                {"x", in_tiles(spawned.at.x)},
                {"y", in_tiles(spawned.at.y)}};
    }
    Json operator()(const ShellFired& fired) const {
        return {{"event", "shell_fired"},          {"tank", index_of(fired.tank)},
                {"x", in_tiles(fired.at.x)},       {"y", in_tiles(fired.at.y)},
                {"facing", name_of(fired.facing)}, {"blast_radius", fired.blast_radius}};
    }
    Json operator()(const WallHit& hit) const {
        return {{"event", "wall_hit"},
                {"x", in_tiles(centre_of(hit.tile).x)},
                {"y", in_tiles(centre_of(hit.tile).y)},
                {"hits_left", hit.hits_left}};
    }
    Json operator()(const CrateAppeared& crate) const {
        return {{"event", "crate_appeared"}, {"x", in_tiles(crate.at.x)}, {"y", in_tiles(crate.at.y)}};
    }
    Json operator()(const CrateCollected& crate) const {
        return {{"event", "crate_collected"}, {"tank", index_of(crate.tank)}};
    }
    Json operator()(const TankDestroyed& destroyed) const {
        return {
            {"event", "tank_destroyed"}, {"tank", index_of(destroyed.tank)}, {"by", index_of(destroyed.by)}};
    }
    Json operator()(const LevelCleared& cleared) const {
        return {{"event", "level_cleared"}, {"score", cleared.score}};
    }
    Json operator()(const GameOver& over) const { return {{"event", "game_over"}, {"score", over.score}}; }
    Json operator()(const defense::WaveStarted& started) const {
        return {{"event", "wave_started"}, {"wave", started.wave}};
    }
    Json operator()(const defense::WaveCleared& cleared) const {
        return {{"event", "wave_cleared"}, {"wave", cleared.wave}};
    }
    Json operator()(const defense::GameOver& over) const { return (*this)(GameOver{over.score}); }
    Json operator()(const defense::AttackerSpawned& spawned) const {
        const bool special = spawned.breed == defense::Breed::boss || spawned.breed == defense::Breed::minion;
        return {{"event", "attacker_spawned"},
                {"wave", spawned.wave},
                {"role", special ? name_of(spawned.breed) : "normal"},
                {"tier", spawned.tier}};
    }
    Json operator()(const defense::Done& done) const {
        if (!done.tower || (done.deed != defense::Deed::built && done.deed != defense::Deed::merged))
            return nullptr;
        return {{"event", done.deed == defense::Deed::built ? "tower_built" : "tower_merged"},
                {"kind", name_of(done.tower->kind)},
                {"level", done.tower->level},
                {"damage", done.damage},
                {"range", done.range}};
    }
    Json operator()(const auto&) const { return nullptr; }
};

}

EventLog::EventLog(Path file) : file_(std::move(file)), stream_(file_) {
    check();
}

void EventLog::write(Ticks now, replay::AnyEvents events) {
    const auto write_line = [&](const Json& fields) {
        if (fields.is_null()) return;
        Json line{{"tick", now.count()}};
        line.update(fields);
        stream_ << compact(line) << '\n';
    };
    std::visit(
        [&](const auto* list) {
            for (const auto& event : *list) write_line(std::visit(EventFields{}, event));
        },
        events);
    stream_.flush();
    check();
}

void EventLog::check() const {
    if (!stream_)
        throw FileTrouble(fmt::format("{}: cannot write the event log: {}", shown(file_),
                                      std::generic_category().message(errno)));
}

}
