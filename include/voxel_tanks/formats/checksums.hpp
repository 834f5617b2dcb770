#pragma once

#include "voxel_tanks/formats/json_node.hpp"
#include "voxel_tanks/replay/match.hpp"

namespace vt::formats {

std::string hex_of(std::span<const replay::Checksum> checksums);
std::vector<replay::Checksum> checksums_in(const JsonNode& field, std::size_t count);
replay::ChecksumVersion checksum_version_in(const JsonNode& field, replay::ChecksumVersion newest);

}
