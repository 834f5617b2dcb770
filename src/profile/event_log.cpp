#include "voxel_tanks/profile/event_log.hpp"

#include <fmt/format.h>

#include "voxel_tanks/formats/json.hpp"

namespace vt::profile {
namespace {

using namespace battle;

double in_tiles(Length length) {
    constexpr double thousandths = 1'000;
    return std::round(length * thousandths / tile_length) / thousandths;
}

struct EventFields {
    formats::Json operator()(const LevelStarted& started) const {
        return {{"event", "level_started"},
                {"level", started.level},
                {"enemies", started.enemies},
                {"enemy_speed", in_tiles(started.enemy_speed * ticks_per_second)}};
    }
    formats::Json operator()(const TankSpawned& spawned) const {
        return {{"event", "tank_spawned"},
                {"tank", index_of(spawned.tank)},
                {"kind", name_of(spawned.kind)},
                {"x", in_tiles(spawned.at.x)},
                {"y", in_tiles(spawned.at.y)}};
    }
    formats::Json operator()(const ShellFired& fired) const {
        return {{"event", "shell_fired"},          {"tank", index_of(fired.tank)},
                {"x", in_tiles(fired.at.x)},       {"y", in_tiles(fired.at.y)},
                {"facing", name_of(fired.facing)}, {"blast_radius", fired.blast_radius}};
    }
    formats::Json operator()(const WallHit& hit) const {
        return {{"event", "wall_hit"},
                {"x", in_tiles(centre_of(hit.tile).x)},
                {"y", in_tiles(centre_of(hit.tile).y)},
                {"hits_left", hit.hits_left}};
    }
    formats::Json operator()(const CrateAppeared& crate) const {
        return {{"event", "crate_appeared"}, {"x", in_tiles(crate.at.x)}, {"y", in_tiles(crate.at.y)}};
    }
    formats::Json operator()(const CrateCollected& crate) const {
        if (crate.kind == ThingKind::crate)
            return {{"event", "crate_collected"}, {"tank", index_of(crate.tank)}};
        return {
            {"event", "pick_up_collected"}, {"tank", index_of(crate.tank)}, {"kind", name_of(crate.kind)}};
    }

    formats::Json operator()(const BossHit& hit) const {
        return {{"event", "boss_hit"}, {"tank", index_of(hit.tank)}, {"hits_left", hit.hits_left}};
    }

    formats::Json operator()(const TankActed& acted) const {
        return {{"event", "tank_acted"},
                {"tank", index_of(acted.tank)},
                {"action", name_of(acted.action)},
                {"x", in_tiles(acted.at.x)},
                {"y", in_tiles(acted.at.y)}};
    }

    formats::Json operator()(const ThingHit& hit) const {
        return {{"event", "thing_hit"},
                {"kind", name_of(hit.kind)},
                {"x", in_tiles(hit.at.x)},
                {"y", in_tiles(hit.at.y)},
                {"hits_left", hit.hits_left}};
    }
    formats::Json operator()(const TankDestroyed& destroyed) const {
        return {
            {"event", "tank_destroyed"}, {"tank", index_of(destroyed.tank)}, {"by", index_of(destroyed.by)}};
    }
    formats::Json operator()(const UpgradeTaken& taken) const {
        return {{"event", "upgrade_taken"},
                {"tank", index_of(taken.tank)},
                {"upgrade", name_of(taken.upgrade.kind)},
                {"rank", taken.upgrade.rank},
                {"given_up", taken.given_up ? formats::Json(name_of(*taken.given_up)) : formats::Json()}};
    }
    formats::Json operator()(const UpgradeTriggered& triggered) const {
        return {{"event", "upgrade_triggered"},
                {"tank", index_of(triggered.tank)},
                {"upgrade", name_of(triggered.upgrade)},
                {"x", in_tiles(triggered.at.x)},
                {"y", in_tiles(triggered.at.y)}};
    }
    formats::Json operator()(const LevelCleared& cleared) const {
        return {{"event", "level_cleared"}, {"score", cleared.score}};
    }
    formats::Json operator()(const GameOver& over) const {
        return {{"event", "game_over"}, {"score", over.score}};
    }
    formats::Json operator()(const defense::WaveStarted& started) const {
        return {{"event", "wave_started"}, {"wave", started.wave}};
    }
    formats::Json operator()(const defense::WaveCleared& cleared) const {
        return {{"event", "wave_cleared"}, {"wave", cleared.wave}};
    }
    formats::Json operator()(const defense::GameOver& over) const { return (*this)(GameOver{over.score}); }
    formats::Json operator()(const defense::AttackerSpawned& spawned) const {
        const bool special = spawned.attacker_kind == defense::AttackerKind::boss ||
                             spawned.attacker_kind == defense::AttackerKind::minion;
        return {{"event", "attacker_spawned"},
                {"wave", spawned.wave},
                {"role", special ? name_of(spawned.attacker_kind) : "normal"},
                {"tier", spawned.tier}};
    }
    formats::Json operator()(const siege::ShellCharged& charged) const {
        return {{"event", "shell_charged"}, {"kind", name_of(charged.kind)}, {"towers", charged.towers},
                {"damage", charged.damage}, {"x", in_tiles(charged.at.x)},   {"y", in_tiles(charged.at.y)}};
    }
    formats::Json operator()(const siege::ShellHit& hit) const {
        return {{"event", "shell_hit"},
                {"towers", hit.towers},
                {"damage", hit.dealt},
                {"x", in_tiles(hit.at.x)},
                {"y", in_tiles(hit.at.y)}};
    }
    formats::Json operator()(const siege::PactTaken& taken) const {
        return {{"event", "pact_taken"}, {"pact", name_of(taken.pact)}};
    }
    formats::Json operator()(const siege::Victory& victory) const { return (*this)(GameOver{victory.score}); }
    formats::Json operator()(const Event& event) const { return std::visit(*this, event); }
    formats::Json operator()(const defense::Event& event) const { return std::visit(*this, event); }
    formats::Json operator()(const defense::CommandDone& done) const {
        if (done.tower && done.branch)
            return {{"event", "tower_branched"},
                    {"kind", name_of(done.tower->kind)},
                    {"level", done.tower->level},
                    {"branch", name_of(*done.branch)}};
        if (!done.tower ||
            (done.effect != defense::CommandEffect::built && done.effect != defense::CommandEffect::merged))
            return nullptr;
        return {{"event", done.effect == defense::CommandEffect::built ? "tower_built" : "tower_merged"},
                {"kind", name_of(done.tower->kind)},
                {"level", done.tower->level},
                {"damage", done.damage},
                {"range", done.range}};
    }
    formats::Json operator()(const auto&) const { return nullptr; }
};

}

std::string event_lines(Ticks now, replay::AnyEvents events) {
    std::string lines;
    const auto add_line = [&](const formats::Json& fields) {
        if (fields.is_null()) return;
        formats::Json line{{"tick", now.count()}};
        line.update(fields);
        lines += formats::compact(line) + '\n';
    };
    std::visit(
        [&](const auto* list) {
            for (const auto& event : *list) add_line(std::visit(EventFields{}, event));
        },
        events);
    return lines;
}

std::string event_log_failure(const io::Path& file, std::string_view cause) {
    return fmt::format("{}: cannot write the event log: {}", io::display_name(file), cause);
}

EventLog::EventLog(io::Path file) : file_(std::move(file)), stream_(file_, std::ios::binary) {
    check();
}

void EventLog::append(std::string_view lines) {
    stream_ << lines << std::flush;
    check();
}

void EventLog::check() const {
    if (!stream_) throw io::FileError(event_log_failure(file_, std::generic_category().message(errno)));
}

}
