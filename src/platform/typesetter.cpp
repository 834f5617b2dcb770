#include "voxel_tanks/platform/typesetter.hpp"

#include <map>

#include <SDL_ttf.h>
#include <fmt/core.h>

#include "sdl.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::platform {
namespace {

int line_pitch(int size) {
    return size * 3 / 2;
}

// The font joins "fi" and "fl" into one cramped cell unless a zero-width non-joiner follows the f.
std::string without_ligatures(std::string_view line) {
    std::string separated;
    for (const char letter : line) {
        if ((letter == 'i' || letter == 'l') && separated.ends_with('f')) separated += "\u200c";
        separated += letter;
    }
    return separated;
}

void stamp(Bitmap& target, const Bitmap& ink, Pixel offset, Colour colour) {
    for (int y = std::max(0, offset.y); y < std::min(ink.height(), ink.height() + offset.y); ++y) {
        for (int x = std::max(0, offset.x); x < std::min(ink.width(), ink.width() + offset.x); ++x) {
            const std::uint8_t cover = ink.at(x - offset.x, y - offset.y).alpha;
            if (cover == 0) continue;
            Colour& under = target.at(x, y);
            const std::uint8_t alpha = std::max(under.alpha, cover);
            under =
                cover == opaque || under.alpha == 0 ? colour : mixed(under, colour, level(cover) / opaque);
            under.alpha = alpha;
        }
    }
}

}

struct Typesetter::Fonts {
    explicit Fonts(const std::filesystem::path& file) : bytes(read_asset(file)), name(file.string()) {
        if (TTF_Init() != 0) fail("start SDL_ttf");
    }
    ~Fonts() {
        by_size.clear();
        TTF_Quit();
    }
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    TTF_Font* at(int size) {
        constexpr std::size_t most_sizes_kept = 12;
        if (by_size.size() >= most_sizes_kept && !by_size.contains(size)) by_size.clear();
        auto& font = by_size[size];
        if (font) return font.get();
        font.reset(TTF_OpenFontRW(stream_of(bytes), 1, size));
        if (!font) throw BadInput(fmt::format("{}: this is not a font", name));
        TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
        return font.get();
    }

    std::string bytes;
    std::string name;
    std::map<int, std::unique_ptr<TTF_Font, Release<TTF_CloseFont>>> by_size;
};

Typesetter::Typesetter(const std::filesystem::path& font) : fonts_(std::make_unique<Fonts>(font)) {}

Typesetter::~Typesetter() = default;

int Typesetter::width_of(const std::string& line, int size) {
    int width = 0;
    TTF_SizeUTF8(fonts_->at(size), without_ligatures(line).c_str(), &width, nullptr);
    return width;
}

Paragraph Typesetter::wrap(const ui::Text& text, int size) {
    Paragraph paragraph{.size = size};
    for (const std::string_view line : lines_of(text.text)) {
        std::string& whole = paragraph.lines.emplace_back(line);
        if (width_of(whole, size) <= text.box.width) continue;
        whole.clear();
        for (const std::string_view word : words_of(line)) {
            std::string& last = paragraph.lines.back();
            const std::string longer = last.empty() ? std::string(word) : fmt::format("{} {}", last, word);
            if (last.empty() || width_of(longer, size) <= text.box.width)
                last = longer;
            else
                paragraph.lines.emplace_back(word);
        }
    }
    for (const std::string& line : paragraph.lines)
        paragraph.extent.width = std::max(paragraph.extent.width, width_of(line, size));
    paragraph.extent.height =
        size + line_pitch(size) * std::max(0, static_cast<int>(paragraph.lines.size()) - 1);
    paragraph.fits = paragraph.extent.width <= text.box.width && paragraph.extent.height <= text.box.height;
    return paragraph;
}

Paragraph Typesetter::fit(const ui::Text& text) {
    Paragraph paragraph = wrap(text, text.size);
    while (!paragraph.fits && paragraph.size > ui::smallest_text)
        paragraph = wrap(text, ui::crisp_text_size(real(paragraph.size - 1)));
    return paragraph;
}

Bitmap Typesetter::ink_of(const Paragraph& paragraph, ui::Align align, int margin) {
    Bitmap ink({paragraph.extent.width + 2 * margin, paragraph.extent.height + 2 * margin});
    for (int y = margin; const std::string& line : paragraph.lines) {
        if (const Surface drawn{TTF_RenderUTF8_Blended(fonts_->at(paragraph.size),
                                                       without_ligatures(line).c_str(),
                                                       {opaque, opaque, opaque, opaque})})
            voxel::overlay(ink, bitmap_of(*drawn),
                           {margin + (paragraph.extent.width - drawn->w) * static_cast<int>(align) / 2, y});
        y += line_pitch(paragraph.size);
    }
    return ink;
}

Lettering Typesetter::letter(const ui::Text& text) {
    const Paragraph paragraph = fit(text);
    const int dot = std::max(1, paragraph.size / ui::smallest_text);
    const int edge = std::max(1, dot * 2 / 3);
    const int margin = dot + edge;
    const Bitmap ink = ink_of(paragraph, text.align, margin);
    Bitmap bitmap(ink.size());
    if (text.outlined)
        for (const int y : {-edge, 0, edge, margin})
            for (const int x : {-edge, 0, edge}) stamp(bitmap, ink, {x, y}, text.shadow);
    else if (text.shadow.alpha > 0)
        stamp(bitmap, ink, {0, dot}, text.shadow);
    stamp(bitmap, ink, {}, text.colour);
    return {std::move(bitmap), {margin, margin, paragraph.extent.width - dot, paragraph.extent.height - dot}};
}

bool Typesetter::has_glyphs_for(std::string_view text) {
    return std::ranges::all_of(decoded_utf8(text), [&](char32_t code) {
        return code == U'\n' || TTF_GlyphIsProvided32(fonts_->at(ui::smallest_text), code) != 0;
    });
}

}
