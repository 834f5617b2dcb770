#include "field_marks.hpp"

#include <fmt/format.h>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {
namespace {

constexpr int scroll_bar_lines = 6;
constexpr int tiles_between_bold_lines = 6;

int mark_line(const scene::Camera& camera) {
    return std::max(1, camera.tile / 10);
}

Rect box_of(const scene::Camera& camera, Tile corner, int side) {
    return Rect{corner.x * camera.tile, corner.y * camera.tile, side * camera.tile, side * camera.tile}
        .shifted(camera.origin);
}

Rect field_box(const scene::Camera& camera) {
    return box_of(camera, {}, field_tiles);
}

void draw_outlined_frame(ui::DrawList& list, Rect box, int line, Colour colour) {
    ui::draw_frame(list, box.inset(-2 * line), line,
                   faded(ui::theme::shadow, intensity(colour.alpha) / opaque));
    ui::draw_frame(list, box.inset(-line), line, colour);
}

Rect cursor_box(const scene::Camera& camera, Tile corner, const editor::ToolSettings& tools) {
    if (tools.brush != editor::Brush::piece) return box_of(camera, corner, tools.brush_size());
    const int overhang = whole_tiles(battle::overhang_of(editor::size_of(tools.piece.kind)));
    return box_of(camera, editor::nearest_spot_for(tools.piece.kind, corner), tools.brush_size())
        .inset(-overhang * camera.tile);
}

}

void draw_grid(ui::DrawList& list, const scene::Camera& camera, Biome biome) {
    const Colour pen = biome == Biome::ruins ? ui::theme::chalk : ui::theme::shadow;
    const Rect field = field_box(camera);
    for (int line = 1; line < field_tiles; ++line) {
        const Colour ink = faded(pen, line % tiles_between_bold_lines == 0 ? 0.24F : 0.09F);
        list.emplace_back(ui::Fill{{field.x + line * camera.tile, field.y, 1, field.height}, ink});
        list.emplace_back(ui::Fill{{field.x, field.y + line * camera.tile, field.width, 1}, ink});
    }
}

void draw_cut_off_ground(ui::DrawList& list, const scene::Camera& camera, const editor::MapCheck& check) {
    for (const Tile tile : all_tiles) {
        if (!check.cut_off_ground[tile]) continue;
        const Rect box = box_of(camera, tile, 1);
        list.emplace_back(ui::Fill{box, faded(ui::theme::shadow, 0.42F)});
        if ((tile.x + tile.y) % 2 == 0)
            list.emplace_back(ui::Icon{ui::Symbol::cross, box.inset(camera.tile / 6), ui::theme::danger});
    }
}

void draw_close_up_frame(ui::DrawList& list, const scene::Camera& whole) {
    draw_outlined_frame(list, whole.view, mark_line(whole), ui::theme::chalk);
}

void draw_scroll_bars(ui::DrawList& list, const scene::Camera& camera) {
    const Rect view = camera.view;
    const int level = field_box(camera).width / view.width;
    const int line = std::max(1, mark_line(camera) / level);
    const int thickness = scroll_bar_lines * line;
    const Pixel hidden = view.corner() - camera.origin;
    for (const Rect bar :
         {Rect{view.x + hidden.x / level, view.bottom() - thickness, view.width / level, thickness},
          Rect{view.right() - thickness, view.y + hidden.y / level, thickness, view.height / level}}) {
        list.emplace_back(ui::Fill{bar, ui::theme::chalk});
        list.emplace_back(ui::Fill{bar.inset(line), ui::theme::selected});
    }
}

void draw_start_warnings(ui::DrawList& list, const scene::Camera& camera, const editor::MapCheck& check) {
    const int line = mark_line(camera);
    for (const Tile start : check.flagged_starts) {
        const Rect box = box_of(camera, start, 2);
        const Rect badge =
            box_of(camera, {std::min(start.x + 2, field_tiles - 1), std::max(start.y - 1, 0)}, 1)
                .inset(-2 * line);
        draw_outlined_frame(list, box, line, ui::theme::accent);
        list.emplace_back(ui::Fill{badge, ui::theme::shadow});
        list.emplace_back(ui::Icon{ui::Symbol::warning, badge.inset(line), ui::theme::accent});
    }
}

void draw_mirror_axes(ui::DrawList& list, const scene::Camera& camera, editor::Mirror mirror) {
    const Rect field = field_box(camera);
    const Pixel middle = field.centre();
    const int dash = camera.tile / 2;
    const int thickness = 2 * mark_line(camera);
    const Colour ink = faded(white, 0.7F);
    for (int along = dash; along < field.width; along += camera.tile) {
        if (mirror == editor::Mirror::across || mirror == editor::Mirror::both)
            list.emplace_back(ui::Fill{centred_on({middle.x, field.y + along}, {thickness, dash}), ink});
        if (mirror == editor::Mirror::down || mirror == editor::Mirror::both)
            list.emplace_back(ui::Fill{centred_on({field.x + along, middle.y}, {dash, thickness}), ink});
    }
}

void draw_cursor(ui::DrawList& list, const scene::Camera& camera, const editor::MapDocument& document) {
    const editor::ToolSettings& tools = document.tools_in_use();
    const Rect brush_size = cursor_box(camera, document.cursor(), tools);
    if (document.stroke()) {
        const Colour guide = faded(white, 0.14F);
        list.emplace_back(
            ui::Fill{{camera.view.x, brush_size.y, camera.view.width, brush_size.height}, guide});
        list.emplace_back(
            ui::Fill{{brush_size.x, camera.view.y, brush_size.width, camera.view.height}, guide});
    }
    for (const Tile image :
         editor::mirror_images(document.cursor(), tools.brush_size(), tools.mirror_in_effect()))
        draw_outlined_frame(list, cursor_box(camera, image, tools), mark_line(camera),
                            faded(white, image == document.cursor() ? 1 : 0.45F));
}

void draw_stroke_size(ui::DrawList& list, const scene::Camera& camera, const editor::Stroke& stroke) {
    constexpr float clear_of_a_finger = 42;
    constexpr float letter_height = 9;
    if (!stroke.tools.spans_two_points()) return;
    const Tile from = stroke.path.front();
    const Tile to = stroke.path.back();
    scene::SceneRenderer(list, camera)
        .draw_text(fmt::format("{}×{}", std::abs(to.x - from.x) + stroke.tools.brush_size(),
                               std::abs(to.y - from.y) + stroke.tools.brush_size()),
                   scene::position_of(centre_of(to), clear_of_a_finger), letter_height, ui::theme::chalk);
}

}
