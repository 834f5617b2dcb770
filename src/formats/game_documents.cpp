#include "game_documents.hpp"

#include <charconv>

#include "codec.hpp"
#include "commands.hpp"
#include "voxel_tanks/replay/high_scores.hpp"
#include "voxel_tanks/replay/validation.hpp"

namespace vt::formats {
namespace {

using replay::Checksum;
using replay::Match;
using replay::Recording;
using replay::Save;

constexpr std::size_t checksum_digits = 8;

std::string hex_of(std::span<const Checksum> checksums) {
    std::string digits;
    for (const Checksum checksum : checksums)
        digits += fmt::format("{:08x}", static_cast<std::uint32_t>(checksum));
    return digits;
}

std::vector<Checksum> checksums_in(const JsonNode& field, std::size_t count) {
    const std::string digits = field.text();
    if (digits.size() != count * checksum_digits ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        field.refuse(fmt::format("{} hexadecimal digits", count * checksum_digits));
    std::vector<Checksum> checksums;
    for (std::size_t start = 0; start < digits.size(); start += checksum_digits) {
        std::uint32_t number = 0;
        std::from_chars(&digits[start], &digits[start + checksum_digits], number, 16);
        checksums.push_back(Checksum{number});
    }
    return checksums;
}

template <Match M>
Json document_with(const Recording<M>& recording, Format format) {
    const replay::Metadata& metadata = recording.metadata;
    Json document = new_document(format);
    document.update(Json{{"mode", name_of(M::mode)},
                         {"game", encoded(metadata.game, replay::all_64_bits)},
                         {"name", metadata.name},
                         {"date", metadata.date},
                         {"bot", encoded(metadata.bot)},
                         {"slowed", metadata.slowed},
                         {"edited", metadata.edited},
                         {"score", recording.claim.score},
                         {stage_name(M::mode), recording.claim.stage},
                         {"ticks", recording.claim.ticks.count()},
                         {"seal", hex_of({&recording.seal, 1})},
                         {"setup", encoded(recording.setup)},
                         {"rules", encoded(recording.rules)}});
    document["maps"] = encoded(recording.maps);
    document["checkpoints"] = hex_of(recording.checkpoints);
    document["commands"] = commands_json(recording);
    return document;
}

template <Match M>
Recording<M> recording_header_in(const JsonNode& root) {
    return {.metadata = {.game = replay::GameId{root["game"].decimal_text()},
                         .name = replay::sanitized_name(root["name"].text()),
                         .date = replay::sanitized_date(root["date"].text()),
                         .bot = decoded<std::optional<ai::BotKind>>(root["bot"]),
                         .slowed = root["slowed"].boolean(),
                         .edited = root["edited"].boolean()},
            .claim = {decoded<Score>(root["score"], replay::amount),
                      decoded<int>(root[stage_name(M::mode)], replay::stage_number),
                      decoded<Ticks>(root["ticks"])},
            .seal = checksums_in(root["seal"], 1).front(),
            .setup = decoded<typename M::Setup>(root["setup"]),
            .rules = decoded<typename M::Rules>(root["rules"])};
}

template <Match M>
Recording<M> whole_recording_in(const JsonNode& root) {
    Recording<M> recording = recording_header_in<M>(root);
    const int most_maps = replay::HasLevels<M> ? replay::highest_stage - battle::last_starting_level : 1;
    recording.maps = decoded<std::vector<typename M::Map>>(root["maps"], {1, most_maps});
    recording.checkpoints =
        checksums_in(root["checkpoints"], recording.claim.ticks / replay::checkpoint_interval);
    read_commands(root["commands"], recording);
    validate(recording);
    return recording;
}

template <class Result, class Read>
Result by_mode(const JsonNode& root, Read read) {
    if (root["mode"].name<Mode>() == Mode::battle) return read(std::type_identity<replay::BattleMatch>{});
    return read(std::type_identity<replay::DefenseMatch>{});
}

}

Json document_of(const replay::AnyRecording& recording) {
    return std::visit([](const auto& known) { return document_with(known, replay_format); }, recording);
}

Json document_of(const replay::AnySave& save) {
    const auto with_snapshot = [](const auto& known) {
        Json document = document_with(known.recording, save_format);
        document["snapshot"] = encoded(known.snapshot);
        document["memory"] = encoded(known.memory);
        return document;
    };
    return std::visit(with_snapshot, save);
}

Header header_in(const JsonNode& root) {
    return by_mode<Header>(root, [&]<Match M>(std::type_identity<M>) {
        const Recording<M> recording = recording_header_in<M>(root);
        return Header{summary_of(recording), recording.seal};
    });
}

replay::AnyRecording recording_in(const JsonNode& root) {
    return by_mode<replay::AnyRecording>(
        root, [&]<Match M>(std::type_identity<M>) { return whole_recording_in<M>(root); });
}

replay::AnySave save_in(const JsonNode& root) {
    return by_mode<replay::AnySave>(root, [&]<Match M>(std::type_identity<M>) {
        auto save = Save<M>();
        save.recording = whole_recording_in<M>(root);
        save.snapshot = decoded<M>(root["snapshot"]);
        save.memory = decoded<typename M::Memory>(root["memory"]);
        validate(save);
        return save;
    });
}

}
