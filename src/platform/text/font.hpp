#pragma once

#include <filesystem>
#include <map>
#include <string>

#include <SDL_ttf.h>

#include "../sdl.hpp"

namespace vt::platform {

class Font {
public:
    Font(std::filesystem::path file, const char* script_tag, int hinting);
    ~Font();
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;

    bool provides(char32_t code);
    int ascent(int size);
    int height_of(char32_t code, int size);
    int width_of(const std::string& run, int size);
    Bitmap rasterise(const std::string& run, int size);

private:
    TTF_Font* at(int size);

    std::filesystem::path file_;
    const char* script_tag_;
    int hinting_;
    std::string bytes_;
    std::map<int, std::unique_ptr<TTF_Font, Release<TTF_CloseFont>>> by_size_;
};

}
