#pragma once

#include "voxel_tanks/formats/json_node.hpp"
#include "voxel_tanks/formats/json_writer.hpp"
#include "voxel_tanks/replay/recording.hpp"

namespace vt::formats {

void write_commands(JsonWriter field, const battle::Setup& setup,
                    std::span<const replay::TimedTankCommand> timed_commands);
void write_commands(JsonWriter field, const battle::MissionSetup& setup,
                    std::span<const replay::TimedTankCommand> timed_commands);
void write_commands(JsonWriter field, const battle::ExpeditionSetup& setup,
                    std::span<const replay::TimedTankCommand> timed_commands);
void write_commands(JsonWriter field, const defense::Setup& setup,
                    std::span<const replay::TimedDefenseCommand> timed_commands);
void write_commands(JsonWriter field, const siege::Setup& setup,
                    std::span<const replay::TimedSiegeCommand> timed_commands);
std::vector<replay::TimedTankCommand> read_commands(const JsonNode& field, const battle::Setup& setup,
                                                    Ticks end);
std::vector<replay::TimedTankCommand> read_commands(const JsonNode& field, const battle::MissionSetup& setup,
                                                    Ticks end);
std::vector<replay::TimedTankCommand> read_commands(const JsonNode& field,
                                                    const battle::ExpeditionSetup& setup, Ticks end);
std::vector<replay::TimedSiegeCommand> read_commands(const JsonNode& field, const siege::Setup& setup,
                                                     Ticks end);
std::vector<replay::TimedDefenseCommand> read_commands(const JsonNode& field, const defense::Setup& setup,
                                                       Ticks end);

}
