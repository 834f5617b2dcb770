#include "voxel_tanks/formats/checksums.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "voxel_tanks/formats/format.hpp"

namespace vt::formats {

std::string hex_of(std::span<const replay::Checksum> checksums) {
    std::string digits;
    for (const replay::Checksum checksum : checksums)
        digits += fmt::format("{:08x}", static_cast<std::uint32_t>(checksum));
    return digits;
}

std::vector<replay::Checksum> checksums_in(const JsonNode& field, std::size_t count) {
    constexpr std::size_t checksum_digits = 8;
    const std::string digits = field.text();
    if (digits.size() != count * checksum_digits ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        field.refuse(fmt::format("{} hexadecimal digits", count * checksum_digits));
    std::vector<replay::Checksum> checksums;
    for (std::size_t start = 0; start < digits.size(); start += checksum_digits) {
        std::uint32_t number = 0;
        std::from_chars(&digits[start], &digits[start + checksum_digits], number, 16);
        checksums.push_back(replay::Checksum{number});
    }
    return checksums;
}

replay::ChecksumVersion checksum_version_in(const JsonNode& field, replay::ChecksumVersion newest) {
    const int version = field.small_integer(1, std::numeric_limits<int>::max());
    if (version > static_cast<int>(newest))
        throw NewerVersion(fmt::format("its checksums are of version {}, and this program reads up to {}",
                                       version, static_cast<int>(newest)));
    return replay::ChecksumVersion{version};
}

}
