#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "voxel_tanks/ui/draw_list.hpp"

namespace vt::platform {

class LineRenderer;

enum class Lettering : std::uint8_t { pixel, latin, devanagari };

struct FontSize {
    Lettering lettering = Lettering::pixel;
    int height = 0;
};

struct Paragraph {
    FontSize type;
    std::vector<std::string> lines;
    Rect body;
    bool fits = false;
};

struct TextBitmap {
    Bitmap bitmap;
    Pixel corner;
};

class Typesetter {
public:
    explicit Typesetter(const std::filesystem::path& fonts);
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    Paragraph fit(const ui::Text& text);
    TextBitmap render(const ui::Text& text);
    bool has_glyphs_for(std::string_view text);

private:
    std::vector<std::string> wrap(const ui::Text& text, FontSize type);
    Paragraph arrange(const ui::Text& text, FontSize type, std::vector<std::string> lines);
    Paragraph lay_out(const ui::Text& text, FontSize type);
    bool has_margin(const ui::Text& text, const Paragraph& paragraph);

    Paragraph enlarge(const ui::Text& text, Paragraph ordinary);
    Paragraph ellipsise(const ui::Text& text, Paragraph overlong);
    Bitmap rasterise(const Paragraph& paragraph, ui::Align align, Pixel margin);

    std::unique_ptr<LineRenderer> lines_;
};

}
