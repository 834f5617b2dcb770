#include "line_renderer.hpp"

#include <algorithm>

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::platform {
namespace {

constexpr int dots_in_cell = ui::smallest_text;
constexpr int dots_above_baseline = 7;
constexpr float latin_size_to_cell = 1.46F;
constexpr float devanagari_size_to_cell = 1.36F;
constexpr int least_devanagari_gain = 5;
constexpr char32_t flat_capital = U'H';
constexpr char32_t letter_under_headline = U'\u0915';

bool is_devanagari(char32_t code) {
    return code >= 0x900 && code < 0x980;
}

bool is_latin_letter(char32_t code) {
    return (code >= U'A' && code <= U'Z') || (code >= U'a' && code <= U'z');
}

bool is_joiner(char32_t code) {
    return code == U'\u200c' || code == U'\u200d';
}

int pixels_for(int dots, int size) {
    return (dots * size + dots_in_cell - 1) / dots_in_cell;
}

int smooth_size(FontSize type) {
    if (type.lettering != Lettering::devanagari) return rounded(real(type.height) * latin_size_to_cell);
    return std::max(rounded(real(type.height) * devanagari_size_to_cell),
                    type.height + least_devanagari_gain);
}

int cell_size(FontSize type) {
    return ui::crisp_text_size(real(type.height));
}

// The pixel font joins "fi" and "fl" into one cramped cell unless a zero-width non-joiner follows the f.
std::string without_ligatures(std::string_view run) {
    std::string separated;
    for (const char letter : run) {
        if ((letter == 'i' || letter == 'l') && separated.ends_with('f')) separated += "\u200c";
        separated += letter;
    }
    return separated;
}

Bitmap empty_box() {
    constexpr Rect frame{0, 0, dots_in_cell - 1, dots_above_baseline};
    Bitmap dots({dots_in_cell, dots_in_cell});
    for (int y = 0; y < frame.height; ++y)
        for (int x = 0; x < frame.width; ++x)
            if (!frame.inset(1).holds({x, y})) dots.at(x, y) = white;
    return dots;
}

Bitmap magnified(const Bitmap& dots, int cell) {
    Bitmap pixels({pixels_for(dots.width(), cell), pixels_for(dots.height(), cell)});
    for (int y = 0; y < pixels.height(); ++y)
        for (int x = 0; x < pixels.width(); ++x)
            pixels.at(x, y) =
                dots.at(std::min(dots.width() - 1, (x * dots_in_cell + dots_in_cell / 2) / cell),
                        y * dots_in_cell / cell);
    return pixels;
}

}

Lettering lettering_of(const ui::Text& text) {
    const std::u32string codes = decoded_utf8(text.text);
    if (2 * std::ranges::count_if(codes, is_devanagari) > std::ranges::count_if(codes, is_latin_letter))
        return Lettering::devanagari;
    return text.typeface == ui::Typeface::pixel ? Lettering::pixel : Lettering::latin;
}

LineRenderer::LineRenderer(const std::filesystem::path& fonts)
    : pixel_font_(fonts / "PressStart2P-Regular.ttf", "Latn", TTF_HINTING_NONE),
      smooth_font_(fonts / "Rajdhani-Bold.ttf", "Deva", TTF_HINTING_LIGHT) {}

LineMetrics LineRenderer::metrics_of(FontSize type) {
    if (type.lettering == Lettering::pixel)
        return {.body = pixels_for(dots_above_baseline, type.height),
                .pitch = type.height * 3 / 2,
                .stroke = type.height / dots_in_cell};
    const int size = smooth_size(type);
    if (type.lettering == Lettering::latin)
        return {.body = smooth_font_.height_of(flat_capital, size),
                .marks = size / 6,
                .pitch = size * 21 / 20,
                .stroke = std::max(1, size / 14)};
    return {.body = smooth_font_.height_of(letter_under_headline, size),
            .marks = size / 4,
            .pitch = size * 6 / 5,
            .stroke = std::max(1, size / 16)};
}

LineRenderer::Face LineRenderer::face_for(char32_t code, Lettering lettering) {
    if (lettering != Lettering::pixel && smooth_font_.provides(code)) return Face::smooth;
    if (pixel_font_.provides(code)) return Face::pixel;
    return smooth_font_.provides(code) ? Face::smooth : Face::missing;
}

std::vector<LineRenderer::Run> LineRenderer::runs_of(std::string_view line, Lettering lettering) {
    std::vector<Run> runs;
    for (const char32_t code : decoded_utf8(line)) {
        if (is_joiner(code) && (runs.empty() || runs.back().face != Face::smooth)) continue;
        const Face face = is_joiner(code) ? Face::smooth : face_for(code, lettering);
        if (runs.empty() || runs.back().face != face || face == Face::missing) runs.push_back({face, {}});
        runs.back().text += encoded_utf8({&code, 1});
    }
    return runs;
}

int LineRenderer::width_of(const Run& run, FontSize type) {
    if (run.face == Face::missing) return cell_size(type);
    if (run.face == Face::smooth) return smooth_font_.width_of(run.text, smooth_size(type));
    return pixels_for(pixel_font_.width_of(without_ligatures(run.text), dots_in_cell), cell_size(type));
}

int LineRenderer::width_of(std::string_view line, FontSize type) {
    const std::vector<Run> runs = runs_of(line, type.lettering);
    int width = 0;
    for (const Run& run : runs) width += width_of(run, type);
    const bool ends_in_letter_gap = !runs.empty() && runs.back().face != Face::smooth;
    return width - (ends_in_letter_gap ? cell_size(type) / dots_in_cell : 0);
}

void LineRenderer::draw(Bitmap& page, Pixel baseline, std::string_view line, FontSize type) {
    for (const Run& run : runs_of(line, type.lettering)) {
        if (run.face == Face::smooth) {
            const int size = smooth_size(type);
            voxel::overlay(page, smooth_font_.rasterise(run.text, size),
                           baseline - Pixel{0, smooth_font_.ascent(size)});
        } else {
            const Bitmap dots = run.face == Face::pixel
                                    ? pixel_font_.rasterise(without_ligatures(run.text), dots_in_cell)
                                    : empty_box();
            voxel::overlay(page, magnified(dots, cell_size(type)),
                           baseline - Pixel{0, pixels_for(dots_above_baseline, cell_size(type))});
        }
        baseline.x += width_of(run, type);
    }
}

bool LineRenderer::has_glyphs_for(std::string_view line) {
    return std::ranges::count(runs_of(line, Lettering::pixel), Face::missing, &Run::face) == 0;
}

}
