#include "voxel_tanks/formats/game_formats.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/utf8.hpp"
#include "voxel_tanks/formats/game_codec.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/formats/migrations.hpp"

namespace vt::formats {
namespace {

enum class Extent : std::uint8_t { whole_file, beginning };

template <class Read>
auto read_game(std::string_view text, Extent extent, Read read) {
    Recovered<Json> parsed = parse_json_as_far_as_it_goes(text);
    try {
        if (parsed.damage && extent == Extent::whole_file) throw BadInput(*parsed.damage);
        return read(parsed.value);
    } catch (const NewerVersion&) {
        throw;
    } catch (const BadInput& problem) {
        const std::string damage = parsed.damage.value_or(problem.what());
        if (parsed.encoding_error) throw BadEncoding(fmt::format("{}; {}", *parsed.encoding_error, damage));
        throw BadInput(damage);
    }
}

JsonNode migrated(Json& document, const Format& format) {
    migrate(document, format);
    return JsonNode(document);
}

JsonNode resumable(Json& document) {
    JsonNode root = migrated(document, save_format);
    const int newest = edition_number(replay::current_edition_of(root["mode"].name<Mode>()));
    const int edition = root["rules"]["edition"].small_integer(0, std::numeric_limits<int>::max());
    if (edition > newest)
        throw NewerVersion(
            fmt::format("its rules are of edition {}, and this program plays up to {}", edition, newest));
    return root;
}

template <class Result, class Read>
Result by_mode(const JsonNode& root, Read read) {
    switch (root["mode"].name<Mode>()) {
        case Mode::defense: return read(GameCodec<replay::DefenseMatch>{});
        case Mode::campaign: return read(GameCodec<replay::CampaignMatch>{});
        case Mode::expedition: return read(GameCodec<replay::ExpeditionMatch>{});
        case Mode::siege: return read(GameCodec<replay::SiegeMatch>{});
        case Mode::battle: break;
    }
    return read(GameCodec<replay::BattleMatch>{});
}

Header any_header_in(const JsonNode& root) {
    return by_mode<Header>(root, [&]<class Codec>(Codec) { return Codec::header_in(root); });
}

replay::AnyRecording any_recording_in(const JsonNode& root) {
    return by_mode<replay::AnyRecording>(root, [&]<class Codec>(Codec) { return Codec::recording_in(root); });
}

replay::AnySave any_save_in(const JsonNode& root) {
    return by_mode<replay::AnySave>(root, [&]<class Codec>(Codec) { return Codec::save_in(root); });
}

template <template <replay::Match> class Game, replay::Match M>
std::string game_text(const Game<M>& game, const Format& format) {
    Json document = new_document(format);
    GameCodec<M>::write(JsonWriter(document), game);
    return pretty_at_top_level(document);
}

}

replay::AnyRecording parse_replay(std::string_view text) {
    return read_game(text, Extent::whole_file,
                     [](Json& document) { return any_recording_in(migrated(document, replay_format)); });
}

replay::AnySave parse_save(std::string_view text) {
    return read_game(text, Extent::whole_file,
                     [](Json& document) { return any_save_in(resumable(document)); });
}

StoredGame parse_stored_game(std::string_view text) {
    return read_game(text, Extent::whole_file, [](Json& document) -> StoredGame {
        if (JsonNode(document)["format"].text() == save_format.name)
            return any_save_in(migrated(document, save_format));
        return any_recording_in(migrated(document, replay_format));
    });
}

Header parse_replay_header(std::string_view beginning) {
    return read_game(beginning, Extent::beginning,
                     [](Json& document) { return any_header_in(migrated(document, replay_format)); });
}

Header parse_save_header(std::string_view beginning) {
    return read_game(beginning, Extent::beginning,
                     [](Json& document) { return any_header_in(resumable(document)); });
}

std::string replay_text(const replay::AnyRecording& recording) {
    return std::visit([](const auto& known) { return game_text(known, replay_format); }, recording);
}

std::string save_text(const replay::AnySave& save) {
    return std::visit([](const auto& known) { return game_text(known, save_format); }, save);
}

}
