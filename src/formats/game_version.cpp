#include "voxel_tanks/formats/game_version.hpp"

#include <fmt/format.h>

#include "voxel_tanks/formats/checksums.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::formats {
namespace {

template <replay::Match M>
GameVersion version_of_known(const replay::Recording<M>& recording) {
    return {GameKind::replay, recording.metadata.game, recording.seal};
}

template <replay::Match M>
GameVersion version_of_known(const replay::Save<M>& save) {
    return {GameKind::save, save.recording.metadata.game, save.recording.seal};
}

}

replay::AnyRecording recording_in(const StoredGame& game) {
    if (const auto* save = std::get_if<replay::AnySave>(&game)) return replay::recording_in(*save);
    return std::get<replay::AnyRecording>(game);
}

GameVersion version_of(const StoredGame& game) {
    const auto of_any_mode = [](const auto& any) {
        return std::visit([](const auto& known) { return version_of_known(known); }, any);
    };
    return std::visit(of_any_mode, game);
}

void require_known_rules(std::string_view text) {
    const Json document = parse_json(text);
    const JsonNode root(document);
    const auto mode = named<Mode>(root["mode"].text());
    if (!mode)
        throw NewerVersion(
            fmt::format("this program does not know the mode '{}'", excerpt(root["mode"].text())));
    const int edition = root["rules"]["edition"].small_integer(0, std::numeric_limits<int>::max());
    const int newest = edition_number(replay::current_edition_of(*mode));
    if (edition > newest)
        throw NewerVersion(
            fmt::format("the game is of edition {}, and this program knows up to {}", edition, newest));
}

Json json_of(const GameVersion& version) {
    return {{"kind", name_of(version.kind)},
            {"game", std::to_string(static_cast<std::uint64_t>(version.game))},
            {"seal", hex_of({&version.seal, 1})}};
}

GameVersion game_version_in(const JsonNode& field) {
    return {field["kind"].name<GameKind>(), replay::GameId{field["game"].decimal_text()},
            checksums_in(field["seal"], 1).front()};
}

}
