#include "voxel_tanks/platform/file_manager.hpp"

#include "../sdl.hpp"

namespace vt::platform {
namespace {

std::string escaped_in_url(char8_t byte) {
    constexpr std::string_view kept = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/:";
    constexpr std::string_view hex_digits = "0123456789ABCDEF";
    const auto letter = static_cast<char>(byte);
    if (kept.find(letter) != std::string_view::npos) return {letter};
    return {'%', hex_digits[byte / hex_digits.size()], hex_digits[byte % hex_digits.size()]};
}

}

std::string url_of(const std::filesystem::path& folder) {
    std::error_code unknown;
    const std::u8string path = std::filesystem::absolute(folder, unknown).generic_u8string();
    std::string url = path.starts_with(u8'/') ? "file://" : "file:///";
    for (const char8_t byte : path) url += escaped_in_url(byte);
    return url;
}

bool show_folder(const std::filesystem::path& folder) {
    return SDL_OpenURL(url_of(folder).c_str()) == 0;
}

}
