#pragma once

#include <algorithm>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/replay/recording.hpp"

namespace vt::formats {

void validate_game(const battle::Setup& setup, const battle::Rules& rules, std::span<const battle::Map> maps,
                   std::span<const replay::TimedTankCommand> timed_commands);
void validate_game(const battle::MissionSetup& setup, const battle::Rules& rules,
                   std::span<const battle::Map> maps,
                   std::span<const replay::TimedTankCommand> timed_commands);
void validate_game(const battle::ExpeditionSetup& setup, const battle::Rules& rules,
                   std::span<const battle::Map> maps,
                   std::span<const replay::TimedTankCommand> timed_commands);
void validate_game(const defense::Setup& setup, const defense::Rules& rules,
                   std::span<const defense::Board> maps,
                   std::span<const replay::TimedDefenseCommand> timed_commands);

void validate_game(const siege::Setup& setup, const siege::Rules& rules, std::span<const siege::Board> maps,
                   std::span<const replay::TimedSiegeCommand> timed_commands);
void validate_snapshot(const replay::SiegeMatch& snapshot, const replay::SiegeMatch::Memory& memory,
                       const siege::Rules& rules, const siege::Board& map);
void validate_snapshot(const replay::BattleMatch& snapshot, const replay::BattleMatch::Memory& memory,
                       const battle::Rules& rules, const battle::Map& map);
void validate_snapshot(const replay::CampaignMatch& snapshot, const replay::CampaignMatch::Memory& memory,
                       const battle::Rules& rules, const battle::Map& map);
void validate_snapshot(const replay::ExpeditionMatch& snapshot, const replay::ExpeditionMatch::Memory& memory,
                       const battle::Rules& rules, const battle::Map& map);
void validate_snapshot(const replay::DefenseMatch& snapshot, const replay::DefenseMatch::Memory& memory,
                       const defense::Rules& rules, const defense::Board& map);

template <replay::Match M>
void validate(const replay::Recording<M>& recording) {
    if (!std::ranges::is_sorted(recording.timed_commands, {}, &M::TimedCommand::at))
        throw BadInput("the commands are not in the order of their ticks");
    validate_game(recording.setup, recording.rules, recording.maps, recording.timed_commands);
}

template <replay::Match M>
void validate(const replay::Save<M>& save) {
    validate_snapshot(save.snapshot, save.memory, save.recording.rules, save.recording.maps.back());
}

}
