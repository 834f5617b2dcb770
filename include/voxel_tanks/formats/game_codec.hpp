#pragma once

#include "voxel_tanks/formats/checksums.hpp"
#include "voxel_tanks/formats/codec.hpp"
#include "voxel_tanks/formats/commands.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/formats/schema/expedition.hpp"
#include "voxel_tanks/formats/validation.hpp"
#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::formats {

template <replay::Match M>
struct GameCodec {
    static void write(JsonWriter root, const replay::Recording<M>& recording);
    static void write(JsonWriter root, const replay::Save<M>& save);

    static Header header_in(const JsonNode& root);
    static replay::Recording<M> recording_in(const JsonNode& root);
    static replay::Save<M> save_in(const JsonNode& root);

private:
    static void read_header(const JsonNode& root, replay::Recording<M>& recording);
    static void read_recording(const JsonNode& root, replay::Recording<M>& recording);
};

template <replay::Match M>
void GameCodec<M>::write(JsonWriter root, const replay::Recording<M>& recording) {
    constexpr std::size_t room_for_every_member = 32;
    const replay::Metadata& metadata = recording.metadata;
    root.begin_object(room_for_every_member);
    encode(root.member("mode"), M::mode);
    encode(root.member("game"), metadata.game, all_64_bits);
    root.member("name").text(metadata.name);
    root.member("date").text(metadata.date);
    encode(root.member("bot"), metadata.bot);
    encode(root.member("slowed"), metadata.slowed);
    encode(root.member("edited"), metadata.edited);
    encode(root.member("pace"), metadata.pace);
    encode(root.member("score"), recording.claim.score);
    encode(root.member(stage_name(M::mode)), recording.claim.stage);
    encode(root.member("ticks"), recording.claim.ticks);
    if constexpr (ends_in_victory(M::mode)) encode(root.member("victory"), recording.claim.run.victory);
    if constexpr (M::mode == Mode::expedition) encode(root.member("upgrades"), recording.claim.run.upgrades);
    encode(root.member("checksum_version"), recording.checksum_version);
    root.member("seal").text(hex_of({&recording.seal, 1}));
    encode(root.member("setup"), recording.setup);
    encode(root.member("rules"), recording.rules);
    encode(root.member("maps"), recording.maps);
    root.member("checkpoints").text(hex_of(recording.checkpoints));
    write_commands(root.member("commands"), recording.setup, recording.timed_commands);
}

template <replay::Match M>
void GameCodec<M>::write(JsonWriter root, const replay::Save<M>& save) {
    write(root, save.recording);
    encode(root.member("snapshot"), save.snapshot);
    encode(root.member("memory"), save.memory);
}

template <replay::Match M>
void GameCodec<M>::read_header(const JsonNode& root, replay::Recording<M>& recording) {
    replay::Metadata& metadata = recording.metadata;
    recording.checksum_version = checksum_version_in(root["checksum_version"], M::current_checksum_version);
    decode(root["game"], metadata.game, all_64_bits);
    metadata.name = replay::sanitized_name(root["name"].text());
    metadata.date = replay::sanitized_date(root["date"].text());
    decode(root["bot"], metadata.bot);
    decode(root["slowed"], metadata.slowed);
    decode(root["edited"], metadata.edited);
    decode(root["pace"], metadata.pace);
    decode(root["score"], recording.claim.score, amount);
    decode(root[stage_name(M::mode)], recording.claim.stage,
           M::mode == Mode::campaign ? mission_number : stage_number);
    decode(root["ticks"], recording.claim.ticks);
    if constexpr (ends_in_victory(M::mode)) decode(root["victory"], recording.claim.run.victory);
    if constexpr (M::mode == Mode::expedition)
        decode(root["upgrades"], recording.claim.run.upgrades, upgrades_of_all_players);
    recording.seal = checksums_in(root["seal"], 1).front();
    decode(root["setup"], recording.setup);
    decode(root["rules"], recording.rules);
}

template <replay::Match M>
void GameCodec<M>::read_recording(const JsonNode& root, replay::Recording<M>& recording) {
    constexpr int most_maps = replay::HasLevels<M> ? replay::highest_stage - battle::last_starting_level : 1;
    read_header(root, recording);
    decode(root["maps"], recording.maps, {1, most_maps});
    recording.checkpoints =
        checksums_in(root["checkpoints"], recording.claim.ticks / replay::checkpoint_interval);
    recording.timed_commands = read_commands(root["commands"], recording.setup, recording.claim.ticks);
    validate(recording);
}

template <replay::Match M>
Header GameCodec<M>::header_in(const JsonNode& root) {
    replay::Recording<M> recording;
    read_header(root, recording);
    return {summary_of(recording), recording.seal};
}

template <replay::Match M>
replay::Recording<M> GameCodec<M>::recording_in(const JsonNode& root) {
    replay::Recording<M> recording;
    read_recording(root, recording);
    return recording;
}

template <replay::Match M>
replay::Save<M> GameCodec<M>::save_in(const JsonNode& root) {
    auto save = replay::Save<M>();
    read_recording(root, save.recording);
    decode(root["snapshot"], save.snapshot);
    decode(root["memory"], save.memory);
    validate(save);
    return save;
}

extern template struct GameCodec<replay::BattleMatch>;
extern template struct GameCodec<replay::CampaignMatch>;
extern template struct GameCodec<replay::ExpeditionMatch>;
extern template struct GameCodec<replay::DefenseMatch>;
extern template struct GameCodec<replay::SiegeMatch>;

}
