#pragma once

#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/formats/json_node.hpp"

namespace vt::formats {

enum class GameKind : std::uint8_t { replay, save };

constexpr auto names_of(GameKind) {
    return name_list("replay", "save");
}

struct GameVersion {
    GameKind kind = GameKind::replay;
    replay::GameId game{};
    replay::Checksum seal{};

    friend bool operator==(const GameVersion&, const GameVersion&) = default;
};

replay::AnyRecording recording_in(const StoredGame& game);
GameVersion version_of(const StoredGame& game);
void require_known_rules(std::string_view text);
Json json_of(const GameVersion& version);
GameVersion game_version_in(const JsonNode& field);

}
