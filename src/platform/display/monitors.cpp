#include "voxel_tanks/platform/monitors.hpp"

#include <array>
#include <fstream>
#include <optional>

#include "../sdl.hpp"

namespace vt::platform {
namespace {

// The offsets are those of the preferred timing in the first block of a VESA EDID.
using EdidBlock = std::array<char, 128>;
constexpr std::size_t edid_pixel_clock = 54;
constexpr std::size_t edid_width = 56;
constexpr std::size_t edid_height = 59;
constexpr std::size_t edid_millimetres_across = 66;
constexpr std::size_t edid_high_bits_after = 2;
constexpr float millimetres_in_an_inch = 25.4F;
constexpr int first_patch_of_sdl2_compat = 50;

int twelve_bits_at(const EdidBlock& edid, std::size_t offset) {
    const unsigned low = static_cast<unsigned char>(edid[offset]);
    const unsigned high = static_cast<unsigned char>(edid[offset + edid_high_bits_after]) & 0xF0U;
    return static_cast<int>(high << 4U | low);
}

std::optional<Monitor> monitor_described_by(const std::filesystem::path& file) {
    EdidBlock edid{};
    if (!std::ifstream(file, std::ios::binary).read(edid.data(), edid.size())) return std::nullopt;
    const bool has_timing = edid[edid_pixel_clock] != 0 || edid[edid_pixel_clock + 1] != 0;
    const int millimetres = twelve_bits_at(edid, edid_millimetres_across);
    if (!has_timing || millimetres == 0) return std::nullopt;
    const Size pixels{twelve_bits_at(edid, edid_width), twelve_bits_at(edid, edid_height)};
    return Monitor{pixels, real(pixels.width) * millimetres_in_an_inch / real(millimetres)};
}

}

std::vector<Monitor> monitors_in(const std::filesystem::path& connectors) {
    std::vector<Monitor> monitors;
    std::error_code ignored;
    for (const auto& connector : std::filesystem::directory_iterator(connectors, ignored))
        if (const auto monitor = monitor_described_by(connector.path() / "edid"))
            monitors.push_back(*monitor);
    return monitors;
}

std::vector<Monitor> monitors_that_sdl_cannot_measure() {
    SDL_version version{};
    SDL_GetVersion(&version);
    // SDL 3 has no physical sizes, so sdl2-compat gives 96 dots an inch times the desktop's scale.
    return version.patch >= first_patch_of_sdl2_compat ? monitors_in("/sys/class/drm")
                                                       : std::vector<Monitor>{};
}

}
