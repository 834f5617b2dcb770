#include "voxel_tanks/platform/typesetter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "line_renderer.hpp"
#include "voxel_tanks/core/graphemes.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/ui/canvas.hpp"

namespace vt::platform {
namespace {

constexpr std::string_view ellipsis = "…";

constexpr int smooth_steps_in_a_size = 16;

FontSize nearest_size(Lettering lettering, int height) {
    return {lettering, lettering == Lettering::pixel ? ui::crisp_text_size(real(height)) : height};
}

FontSize next_smaller(FontSize type) {
    return nearest_size(type.lettering, type.height - std::max(1, type.height / smooth_steps_in_a_size));
}

FontSize largest_from(FontSize type) {
    const int least_step = type.lettering == Lettering::pixel ? ui::text_size_step : 1;
    return nearest_size(type.lettering, std::max(type.height + least_step,
                                                 rounded(real(type.height) * ui::text_enlargement)));
}

int offset_for(ui::Align align, int spare) {
    return spare * static_cast<int>(align) / 2;
}

Colour inked(Colour under, Colour colour, std::uint8_t cover) {
    if (cover == opaque) return {colour.blue, colour.green, colour.red, opaque};
    const float share = intensity(cover) / opaque;
    const float together = intensity(cover) + intensity(under.alpha) * (1 - share);
    Colour result = mixed(under, colour, intensity(cover) / together);
    result.alpha = channel(together);
    return result;
}

void stamp(Bitmap& target, const Bitmap& ink, Pixel offset, Colour colour) {
    const Rect whole{0, 0, ink.width(), ink.height()};
    const Rect stamped = overlap(whole, whole.shifted(offset));
    if (!stamped.has_area()) return;
    for (int y = stamped.y; y < stamped.bottom(); ++y) {
        const auto covers = ink.row(y - offset.y).subspan(stamped.x - offset.x);
        const auto row = target.row(y).subspan(stamped.x);
        for (int x = 0; x < stamped.width; ++x)
            if (const std::uint8_t cover = covers[x].alpha; cover > 0) row[x] = inked(row[x], colour, cover);
    }
}

}

Typesetter::Typesetter(const std::filesystem::path& fonts) : lines_(std::make_unique<LineRenderer>(fonts)) {}

Typesetter::~Typesetter() = default;

std::vector<std::string> Typesetter::wrap(const ui::Text& text, FontSize type) {
    std::vector<std::string> lines;
    for (const std::string_view line : lines_of(text.text)) {
        const bool whole = lines_->width_of(line, type) <= text.box.width;
        lines.emplace_back(whole ? line : "");
        if (whole) continue;
        for (const std::string_view word : words_of(line)) {
            std::string& last = lines.back();
            const std::string longer = last.empty() ? std::string(word) : fmt::format("{} {}", last, word);
            if (last.empty() || lines_->width_of(longer, type) <= text.box.width)
                last = longer;
            else
                lines.emplace_back(word);
        }
    }
    return lines;
}

Paragraph Typesetter::arrange(const ui::Text& text, FontSize type, std::vector<std::string> lines) {
    const LineMetrics metrics = lines_->metrics_of(type);
    const int breaks = std::max(0, static_cast<int>(lines.size()) - 1);
    Size extent{0, metrics.body + breaks * metrics.pitch};
    for (const std::string& line : lines) extent.width = std::max(extent.width, lines_->width_of(line, type));
    const Size spare{text.box.width - extent.width, text.box.height - extent.height};
    return {.type = type,
            .lines = std::move(lines),
            .body = {text.box.x + offset_for(text.align, spare.width), text.box.y + spare.height / 2,
                     extent.width, extent.height},
            .fits = spare.width >= 0 && spare.height >= (breaks > 0 ? metrics.marks : 0)};
}

Paragraph Typesetter::lay_out(const ui::Text& text, FontSize type) {
    return arrange(text, type, wrap(text, type));
}

bool Typesetter::has_margin(const ui::Text& text, const Paragraph& paragraph) {
    const int margins = text.align == ui::Align::centre ? paragraph.type.height / 2 : 0;
    return paragraph.fits && paragraph.body.width + margins <= text.box.width &&
           paragraph.body.height + lines_->metrics_of(paragraph.type).marks * 3 / 2 <= text.box.height;
}

Paragraph Typesetter::enlarge(const ui::Text& text, Paragraph ordinary) {
    for (FontSize type = largest_from(ordinary.type); type.height > ordinary.type.height;
         type = next_smaller(type))
        if (Paragraph larger = lay_out(text, type); has_margin(text, larger)) return larger;
    return ordinary;
}

Paragraph Typesetter::ellipsise(const ui::Text& text, Paragraph overlong) {
    for (std::string& line : overlong.lines) {
        if (lines_->width_of(line, overlong.type) <= text.box.width) continue;
        std::string kept;
        for (const std::string_view cluster : graphemes_of(line)) {
            if (lines_->width_of(fmt::format("{}{}{}", kept, cluster, ellipsis), overlong.type) >
                text.box.width)
                break;
            kept += cluster;
        }
        line = kept.append(ellipsis);
    }
    Paragraph cut = arrange(text, overlong.type, std::move(overlong.lines));
    cut.fits = false;
    return cut;
}

Paragraph Typesetter::fit(const ui::Text& text) {
    Paragraph paragraph = lay_out(text, nearest_size(lettering_of(text), text.size));
    while (!paragraph.fits && paragraph.type.height > ui::smallest_text)
        paragraph = lay_out(text, next_smaller(paragraph.type));
    if (!paragraph.fits) return ellipsise(text, std::move(paragraph));
    return text.enlarged ? enlarge(text, std::move(paragraph)) : paragraph;
}

Bitmap Typesetter::rasterise(const Paragraph& paragraph, ui::Align align, Pixel margin) {
    const LineMetrics metrics = lines_->metrics_of(paragraph.type);
    Bitmap ink(paragraph.body.inset(-margin.x, -margin.y).size());
    for (int y = margin.y + metrics.body; const std::string& line : paragraph.lines) {
        const int spare = paragraph.body.width - lines_->width_of(line, paragraph.type);
        lines_->draw(ink, {margin.x + offset_for(align, spare), y}, line, paragraph.type);
        y += metrics.pitch;
    }
    return ink;
}

TextBitmap Typesetter::render(const ui::Text& text) {
    const Paragraph paragraph = fit(text);
    const LineMetrics metrics = lines_->metrics_of(paragraph.type);
    const int stroke = metrics.stroke;
    const int edge = std::max(1, stroke * 2 / 3);
    const int drop = stroke + edge;
    const bool has_marks = decoded_utf8(text.text).size() < text.text.size();
    const Pixel margin{drop, drop + (has_marks ? paragraph.type.height * 3 / 4 + ui::text_size_step
                                               : stroke + metrics.marks + 1)};
    const Bitmap ink = rasterise(paragraph, text.align, margin);
    Bitmap bitmap(ink.size());
    if (text.outlined)
        for (const int y : {-edge, 0, edge, drop})
            for (const int x : {-edge, 0, edge}) stamp(bitmap, ink, {x, y}, text.shadow);
    else if (text.shadow.alpha > 0)
        stamp(bitmap, ink, {0, stroke}, text.shadow);
    stamp(bitmap, ink, {}, text.colour);
    return {std::move(bitmap), paragraph.body.corner() - margin};
}

bool Typesetter::has_glyphs_for(std::string_view text) {
    return std::ranges::all_of(lines_of(text),
                               [this](std::string_view line) { return lines_->has_glyphs_for(line); });
}

}
