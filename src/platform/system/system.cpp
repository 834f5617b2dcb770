#include "voxel_tanks/platform/system.hpp"

#include <algorithm>
#include <sstream>

#include "../sdl.hpp"

namespace vt::platform {
namespace {

constexpr const char* data_folder_name = "voxel-tanks";

std::optional<std::filesystem::path> path_from(const char* utf8) {
    const std::string_view text = utf8 == nullptr ? "" : utf8;
    if (text.empty()) return std::nullopt;
    return std::u8string(text.begin(), text.end());
}

std::optional<std::filesystem::path> take_path(char* utf8) {
    const std::unique_ptr<char, Release<SDL_free>> owner(utf8);
    return path_from(utf8);
}

std::vector<std::string> locales_of_environment() {
    std::vector<std::string> locales;
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = SDL_getenv(variable);
        if (value == nullptr || *value == '\0') continue;
        std::istringstream list(value);
        for (std::string locale; std::getline(list, locale, ':');) locales.push_back(locale);
        if (std::string_view(variable) != "LANGUAGE") break;
    }
    return locales;
}

std::vector<std::string> locales_of_system() {
    const std::unique_ptr<SDL_Locale, Release<SDL_free>> list(SDL_GetPreferredLocales());
    std::vector<std::string> locales;
    for (const SDL_Locale* locale = list.get(); locale != nullptr && locale->language != nullptr; ++locale)
        locales.emplace_back(locale->language);
    return locales;
}

bool is_language_code(std::string_view text) {
    return text.size() == 2 &&
           std::ranges::all_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

}

std::filesystem::path assets_folder() {
    const std::filesystem::path program = take_path(SDL_GetBasePath()).value_or(".");
    std::error_code unreadable;
    const bool beside_program = std::filesystem::is_directory(program / "assets" / "models", unreadable);
    return (program / (beside_program ? "assets" : VOXEL_TANKS_INSTALLED_ASSETS)).lexically_normal();
}

std::optional<std::filesystem::path> user_data_folder() {
    if (std::string_view(SDL_GetPlatform()) != "Linux")
        return take_path(SDL_GetPrefPath("", data_folder_name));
    // SDL_GetPrefPath takes an empty XDG_DATA_HOME for the root folder.
    if (const auto data = path_from(SDL_getenv("XDG_DATA_HOME")); data && data->is_absolute())
        return *data / data_folder_name;
    if (const auto home = path_from(SDL_getenv("HOME"))) return *home / ".local" / "share" / data_folder_name;
    return std::nullopt;
}

std::vector<std::string> preferred_languages() {
    std::vector<std::string> locales = locales_of_environment();
    if (locales.empty()) locales = locales_of_system();
    std::vector<std::string> languages;
    for (const std::string& locale : locales) {
        const std::string code = locale.substr(0, locale.find_first_of("_-.@"));
        if (is_language_code(code) && std::ranges::count(languages, code) == 0) languages.push_back(code);
    }
    return languages;
}

void show_error_box(const std::string& text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Voxel Tanks", text.c_str(), nullptr);
}

}
