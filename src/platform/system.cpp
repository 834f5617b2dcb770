#include "voxel_tanks/platform/system.hpp"

#include "sdl.hpp"

namespace vt::platform {
namespace {

constexpr const char* data_folder_name = "voxel-tanks";

std::optional<std::filesystem::path> path_from(const char* utf8) {
    const std::string_view text = utf8 == nullptr ? "" : utf8;
    if (text.empty()) return std::nullopt;
    return std::u8string(text.begin(), text.end());
}

std::optional<std::filesystem::path> adopted(char* utf8) {
    const std::unique_ptr<char, Release<SDL_free>> owner(utf8);
    return path_from(utf8);
}

}

std::filesystem::path program_folder() {
    return adopted(SDL_GetBasePath()).value_or(".");
}

std::optional<std::filesystem::path> user_data_folder() {
    if (std::string_view(SDL_GetPlatform()) != "Linux") return adopted(SDL_GetPrefPath("", data_folder_name));
    // SDL_GetPrefPath takes an empty XDG_DATA_HOME for the root folder.
    if (const auto data = path_from(SDL_getenv("XDG_DATA_HOME")); data && data->is_absolute())
        return *data / data_folder_name;
    if (const auto home = path_from(SDL_getenv("HOME"))) return *home / ".local" / "share" / data_folder_name;
    return std::nullopt;
}

}
