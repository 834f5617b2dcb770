#include "font.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::platform {
namespace {

constexpr std::size_t most_sizes_kept = 12;
constexpr int any_size = 8;

}

Font::Font(std::filesystem::path file, const char* script_tag, int hinting)
    : file_(std::move(file)), script_tag_(script_tag), hinting_(hinting) {
    bytes_ = read_asset(file_);
    if (TTF_Init() != 0) fail("start SDL_ttf");
}

Font::~Font() {
    by_size_.clear();
    TTF_Quit();
}

TTF_Font* Font::at(int size) {
#if !SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    // Before 2.20 all fonts share one script.
    TTF_SetScript(
        static_cast<int>(SDL_FOURCC(script_tag_[3], script_tag_[2], script_tag_[1], script_tag_[0])));
#endif
    if (const auto open = by_size_.find(size); open != by_size_.end()) return open->second.get();
    if (by_size_.size() >= most_sizes_kept) by_size_.clear();
    TTF_Font* font = TTF_OpenFontRW(stream_of(bytes_), 1, size);
    if (font == nullptr)
        throw BadInput(fmt::format("the asset fonts/{} is not a font", file_.filename().string()));
    by_size_[size].reset(font);
    TTF_SetFontHinting(font, hinting_);
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontScriptName(font, script_tag_);
#endif
    return font;
}

bool Font::provides(char32_t code) {
    return TTF_GlyphIsProvided32(at(any_size), code) != 0;
}

int Font::ascent(int size) {
    return TTF_FontAscent(at(size));
}

int Font::height_of(char32_t code, int size) {
    int top = 0;
    TTF_GlyphMetrics32(at(size), code, nullptr, nullptr, nullptr, &top, nullptr);
    return top;
}

int Font::width_of(const std::string& run, int size) {
    int width = 0;
    TTF_SizeUTF8(at(size), run.c_str(), &width, nullptr);
    return width;
}

Bitmap Font::rasterise(const std::string& run, int size) {
    const Surface drawn{TTF_RenderUTF8_Blended(at(size), run.c_str(), {opaque, opaque, opaque, opaque})};
    return drawn ? bitmap_of(*drawn) : Bitmap{};
}

}
