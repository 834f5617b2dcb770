#pragma once

#include <optional>
#include <string>
#include <variant>

#include "voxel_tanks/replay/battle_match.hpp"
#include "voxel_tanks/replay/campaign_match.hpp"
#include "voxel_tanks/replay/defense_match.hpp"
#include "voxel_tanks/replay/expedition_match.hpp"
#include "voxel_tanks/replay/siege_match.hpp"

namespace vt::replay {

inline constexpr Ticks checkpoint_interval = 10s;
inline constexpr Ticks longest_game{500'000'000};
inline constexpr int highest_stage = 20'000;

enum class GameId : std::uint64_t {};

struct SpeedSettings {
    int speed = 1;
    bool auto_start = false;
};

struct Metadata {
    GameId game{};
    std::string name;
    std::string date;
    std::optional<ai::BotKind> bot;
    bool slowed = false;
    bool edited = false;
    SpeedSettings pace;
};

struct Claim {
    Score score = 0;
    int stage = 1;
    Ticks ticks{};
    RunClaim run;
};

template <Match M>
struct Recording {
    Metadata metadata;
    Claim claim;
    ChecksumVersion checksum_version = M::current_checksum_version;
    Checksum seal{};
    typename M::Setup setup;
    typename M::Rules rules;
    std::vector<typename M::Map> maps;
    std::vector<typename M::TimedCommand> timed_commands;
    std::vector<Checksum> checkpoints;
};

template <Match M>
struct Save {
    Recording<M> recording;
    M snapshot;
    typename M::Memory memory;
};

using AnyRecording = std::variant<Recording<BattleMatch>, Recording<DefenseMatch>, Recording<CampaignMatch>,
                                  Recording<ExpeditionMatch>, Recording<SiegeMatch>>;
using AnySave = std::variant<Save<BattleMatch>, Save<DefenseMatch>, Save<CampaignMatch>,
                             Save<ExpeditionMatch>, Save<SiegeMatch>>;

struct Summary {
    Metadata metadata;
    Claim claim;
    LeaderboardKey leaderboard;
    Seed seed = 0;
    bool practice = false;
};

template <Match M>
Summary summary_of(const Recording<M>& recording) {
    const Metadata& metadata = recording.metadata;
    return {metadata, recording.claim, M::leaderboard_for(recording.setup, recording.rules),
            recording.setup.seed,
            metadata.bot || metadata.slowed || metadata.edited || M::is_practice(recording.setup)};
}

Summary summary_of(const AnyRecording& recording);
Summary summary_of(const AnySave& save);
AnyRecording recording_in(const AnySave& save);
Metadata& metadata_of(AnyRecording& recording);
Metadata& metadata_of(AnySave& save);

Checksum seal_in(const AnySave& save);
AnySave renumbered(AnySave save, GameId game);

Checksum checkpoint_of(Seed checksum);
Checksum seal_of(const Summary& summary, Seed checksum);

template <Match M>
Checksum checkpoint_of(const Recording<M>& recording, const M& match) {
    return checkpoint_of(match.checksum(recording.checksum_version));
}

template <Match M>
Checksum seal_of(const Recording<M>& recording, const M& last) {
    return seal_of(summary_of(recording), last.checksum(recording.checksum_version));
}

}
