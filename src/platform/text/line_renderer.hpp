#pragma once

#include "font.hpp"
#include "voxel_tanks/platform/typesetter.hpp"

namespace vt::platform {

struct LineMetrics {
    int body = 0;
    int marks = 0;
    int pitch = 0;
    int stroke = 0;
};

Lettering lettering_of(const ui::Text& text);

class LineRenderer {
public:
    explicit LineRenderer(const std::filesystem::path& fonts);

    LineMetrics metrics_of(FontSize type);
    int width_of(std::string_view line, FontSize type);
    void draw(Bitmap& page, Pixel baseline, std::string_view line, FontSize type);
    bool has_glyphs_for(std::string_view line);

private:
    enum class Face : std::uint8_t { pixel, smooth, missing };

    struct Run {
        Face face;
        std::string text;
    };

    Face face_for(char32_t code, Lettering lettering);
    std::vector<Run> runs_of(std::string_view line, Lettering lettering);
    int width_of(const Run& run, FontSize type);

    Font pixel_font_;
    Font smooth_font_;
};

}
