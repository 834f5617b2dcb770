#include "voxel_tanks/server/store/schema.hpp"

#include <array>

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::server {
namespace {

constexpr std::int64_t application_id = 0x56546e6b;

constexpr std::string_view create_tables = R"(
    CREATE TABLE players (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        folded_name TEXT NOT NULL UNIQUE,
        salt TEXT NOT NULL,
        joined INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE tokens (
        digest TEXT NOT NULL UNIQUE,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
    ) STRICT;
    CREATE INDEX tokens_of_player ON tokens (player);
    CREATE TABLE link_codes (
        player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
        digest TEXT NOT NULL UNIQUE,
        expires INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE leaderboards (
        number INTEGER PRIMARY KEY,
        query TEXT NOT NULL UNIQUE,
        day INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE uploads (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL,
        arrived INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        bytes INTEGER NOT NULL,
        status TEXT NOT NULL DEFAULT 'waiting',
        reason TEXT NOT NULL DEFAULT '',
        may_pass_later INTEGER NOT NULL DEFAULT 0,
        removed INTEGER NOT NULL DEFAULT 0,
        ranked INTEGER NOT NULL DEFAULT 0,
        game INTEGER NOT NULL DEFAULT 0,
        seal INTEGER NOT NULL DEFAULT 0,
        waypoints INTEGER NOT NULL DEFAULT 0,
        leaderboard INTEGER NOT NULL DEFAULT 0,
        score INTEGER NOT NULL DEFAULT 0,
        victory INTEGER NOT NULL DEFAULT 0,
        score_row TEXT NOT NULL DEFAULT ''
    ) STRICT;
    CREATE INDEX uploads_of_player ON uploads (player, bytes);
    CREATE INDEX waiting_uploads ON uploads (player) WHERE status = 'waiting';
    CREATE INDEX uploads_to_retry ON uploads (number) WHERE may_pass_later;
    CREATE TABLE files (
        upload INTEGER PRIMARY KEY REFERENCES uploads ON DELETE CASCADE,
        contents BLOB NOT NULL
    ) STRICT;
    CREATE TABLE waypoints (
        waypoint INTEGER NOT NULL,
        upload INTEGER NOT NULL REFERENCES uploads ON DELETE CASCADE,
        PRIMARY KEY (waypoint, upload)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX waypoints_of_upload ON waypoints (upload);
    CREATE TABLE best_scores (
        upload INTEGER PRIMARY KEY REFERENCES uploads ON DELETE CASCADE,
        player INTEGER NOT NULL,
        leaderboard INTEGER NOT NULL,
        score INTEGER NOT NULL,
        UNIQUE (player, leaderboard)
    ) STRICT;
    CREATE INDEX ranking ON best_scores (leaderboard, score DESC, upload);
)";

constexpr std::array released_migrations{create_tables};

std::int64_t version_of(Connection& connection) {
    const bool is_empty = !connection.number("SELECT 1 FROM sqlite_schema");
    if (!is_empty && connection.number("PRAGMA application_id") != application_id)
        throw BadInput("it is another program's database");
    return connection.number("PRAGMA user_version").value_or(0);
}

}

std::span<const std::string_view> schema_migrations() {
    return released_migrations;
}

void migrate(Connection& connection, std::span<const std::string_view> migrations) {
    connection.in_transaction([&] {
        const std::int64_t version = version_of(connection);
        if (version < 0 || version > std::ssize(migrations))
            throw BadInput(fmt::format("it is version {}, and this program reads up to {}: update the server",
                                       version, migrations.size()));
        if (version == std::ssize(migrations)) return;
        for (const std::string_view step : migrations.subspan(version))
            connection.run_script(std::string(step));
        connection.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                          application_id, migrations.size()));
    });
}

}
