#pragma once

#include <functional>
#include <stop_token>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::verification {

enum class Fault : std::uint8_t { rules, map, enemy, desync, claim, seal, snapshot, interrupted };

constexpr auto names_of(Fault) {
    return name_list("rules", "map", "enemy", "course", "claim", "signature", "snapshot", "interrupted");
}

struct Verification {
    std::optional<Fault> fault;
    std::string explanation;
    bool older = false;
};

struct VerifyOptions {
    std::stop_token stop;
    std::function<void(Ticks)> on_tick;
};

bool has_released_rules(const replay::Recording<replay::BattleMatch>& recording);
bool has_released_rules(const replay::Recording<replay::CampaignMatch>& recording);
bool has_released_rules(const replay::Recording<replay::ExpeditionMatch>& recording);
bool has_released_rules(const replay::Recording<replay::DefenseMatch>& recording);
bool has_released_rules(const replay::Recording<replay::SiegeMatch>& recording);

Verification verify(const replay::AnyRecording& recording, const VerifyOptions& options = {});
Verification verify(const replay::AnySave& save, const VerifyOptions& options = {});

}
