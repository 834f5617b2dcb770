#include "field_marks.hpp"

#include <fmt/format.h>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {
namespace {

using battle::TankKind;

constexpr float added_start_opacity = 0.45F;
constexpr int tiles_between_bold_lines = 6;

int mark_line(const scene::Camera& camera) {
    return std::max(1, camera.tile / 10);
}

Rect box_of(const scene::Camera& camera, Tile corner, int side) {
    return Rect{corner.x * camera.tile, corner.y * camera.tile, side * camera.tile, side * camera.tile}
        .shifted(camera.origin);
}

void draw_outlined_frame(ui::DrawList& list, Rect box, int line, Colour colour) {
    ui::draw_frame(list, box.inset(-2 * line), line,
                   faded(ui::theme::shadow, intensity(colour.alpha) / opaque));
    ui::draw_frame(list, box.inset(-line), line, colour);
}

template <class Show>
void show_tanks(const game::Services& services, const std::vector<Tile>& starts, TankKind kind,
                scene::SpriteFinish finish, Show show) {
    const scene::TankModels models = scene::models_of(services.sprites.library(), kind);
    for (const Tile start : starts) {
        scene::SpriteStyle style =
            scene::tank_style(models, scene::colour_of(kind, services.settings().paint),
                              scene::turns_of(battle::opening_facing(kind, start)));
        style.finish = finish;
        show(*models.hull, style, scene::position_of(battle::hull_centre(start)));
    }
}

}

void draw_grid(ui::DrawList& list, const scene::Camera& camera) {
    const Rect field = camera.view;
    for (int line = 1; line < field_tiles; ++line) {
        const Colour ink = faded(ui::theme::shadow, line % tiles_between_bold_lines == 0 ? 0.24F : 0.09F);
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

void draw_starts(scene::ModelRenderer& renderer, const game::Services& services,
                 const editor::MapCheck& check) {
    const auto stand = [&](const voxel::Model& hull, const scene::SpriteStyle& style, scene::Vec3 at) {
        renderer.draw_sorted(hull, style, at, scene::nearness_of(at));
    };
    show_tanks(services, check.map.player_starts, TankKind::player, scene::SpriteFinish::outlined_with_shadow,
               stand);
    show_tanks(services, check.map.enemy_starts, TankKind::aggressive,
               scene::SpriteFinish::outlined_with_shadow, stand);
}

void draw_added_starts(scene::ModelRenderer& renderer, const game::Services& services,
                       const editor::MapCheck& check) {
    const auto lay = [&](const voxel::Model& hull, const scene::SpriteStyle& style, scene::Vec3 at) {
        renderer.draw_model(hull, style, at, added_start_opacity);
    };
    show_tanks(services, check.added_player_starts, TankKind::player, scene::SpriteFinish::plain, lay);
    show_tanks(services, check.added_enemy_starts, TankKind::aggressive, scene::SpriteFinish::plain, lay);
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
    const Pixel middle = camera.view.centre();
    const int dash = camera.tile / 2;
    const int thickness = 2 * mark_line(camera);
    const Colour ink = faded(white, 0.7F);
    for (int along = dash; along < camera.view.width; along += camera.tile) {
        if (mirror == editor::Mirror::across || mirror == editor::Mirror::both)
            list.emplace_back(
                ui::Fill{centred_on({middle.x, camera.view.y + along}, {thickness, dash}), ink});
        if (mirror == editor::Mirror::down || mirror == editor::Mirror::both)
            list.emplace_back(
                ui::Fill{centred_on({camera.view.x + along, middle.y}, {dash, thickness}), ink});
    }
}

void draw_cursor(ui::DrawList& list, const scene::Camera& camera, const editor::MapDocument& document) {
    const editor::ToolSettings& tools = document.tools_in_use();
    const Rect brush_size = box_of(camera, document.cursor(), tools.brush_size());
    if (document.stroke()) {
        const Colour guide = faded(white, 0.14F);
        list.emplace_back(
            ui::Fill{{camera.view.x, brush_size.y, camera.view.width, brush_size.height}, guide});
        list.emplace_back(
            ui::Fill{{brush_size.x, camera.view.y, brush_size.width, camera.view.height}, guide});
    }
    for (const Tile image : editor::mirror_images(document.cursor(), tools.brush_size(), tools.mirror))
        draw_outlined_frame(list, box_of(camera, image, tools.brush_size()), mark_line(camera),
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
