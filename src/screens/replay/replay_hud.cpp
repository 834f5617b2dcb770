#include "replay_hud.hpp"

#include <fmt/format.h>

#include "../common/control_texts.hpp"
#include "../common/parts.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/screens/common/field_layout.hpp"

namespace vt::screens {
namespace {

constexpr int strip_height = 54;
constexpr int least_strip_width = 480;
constexpr int most_strip_width = 760;

Rect seek_panel(int strip_width) {
    return {118, 6, strip_width - 122, button_height};
}

Rect seek_track(int strip_width) {
    return line_in(seek_panel(strip_width), 8, 12).inset(4, 0);
}

void add_title(Form& form, const Context& context, Rect box, const replay::Summary& game) {
    const std::string driver =
        game.metadata.bot ? context.texts("replay.bot") : shown_name(context, game.metadata.name);
    form.label({box.x, box.y + 4, box.width, 17}, driver, {TextSize::body, theme::text});
    form.label({box.x, box.y + 25, box.width, 16},
               context.texts("seed.shown", {{"seed", std::to_string(game.seed)}}));
}

void add_standing(Form& form, const Context& context, Rect box, const ReplayHudModel& model) {
    const std::array figures{std::pair{context.texts("scores", stage_name(model.summary.leaderboard.mode)),
                                       std::to_string(model.stage)},
                             std::pair{context.texts("hud.lives"), std::to_string(model.lives)},
                             std::pair{context.texts("hud.score"), abbreviated(model.score)}};
    for (int index = 0; const auto& [caption, figure] : figures) {
        const Rect cell = ui::column_of(box, index++, figures.size(), 2);
        form.label({cell.x, cell.y + 2, cell.width, 18}, caption, {.align = Align::centre});
        form.label(
            {cell.x, cell.y + 20, cell.width, 21}, figure,
            {TextSize::large, index == std::ssize(figures) ? theme::accent : theme::text, Align::centre});
    }
}

void add_top_strip(Form& form, const Context& context, const ReplayHudModel& model) {
    const int width = form.canvas().design().width;
    const Rect import_button{width - 78, 7, 74, button_height};
    const bool can_import = model.importing != Importing::needless;
    const Rect panel{54, 7, (can_import ? import_button.x - 6 : width - 4) - 54, button_height - 2};
    const Rect standing{panel.right() - panel.width / 2 - 14, panel.y, panel.width / 2 + 10, panel.height};
    form.button({4, 7, button_height, button_height}, {.id = {"back"}, .symbol = Symbol::cross},
                TextSize::large);
    form.panel(panel);
    add_title(form, context, {panel.x + 8, panel.y, standing.x - panel.x - 10, panel.height}, model.summary);
    add_standing(form, context, standing, model);
    if (!can_import) return;
    const bool offered = model.importing == Importing::offered;
    form.button(import_button,
                {.id = {"import"},
                 .text = offered ? context.texts("replay.import") : "",
                 .symbol = offered ? std::nullopt : std::optional{Symbol::clock},
                 .face = theme::good,
                 .enabled = offered},
                TextSize::small);
    add_key_cap(form, import_button, shortcut_label(context, "twin"));
}

void add_seek_bar(Form& form, const Context& context, const ReplayHudModel& model) {
    const Rect panel = seek_panel(form.canvas().design().width);
    const Rect track = seek_track(form.canvas().design().width);
    const Ticks length = model.summary.claim.ticks;
    const float share = real(model.position.count()) / real(std::max(one_tick, length).count());
    form.panel({panel.x, panel.y, panel.width, panel.height - 2});
    form.meter(track, {share, theme::accent});
    form.panel({track.x + rounded(share * real(track.width - 8)), track.y - 3, 8, track.height + 5},
               {.face = theme::text, .edge = theme::text});
    const Rect below{track.x, track.bottom() + 3, track.width, 18};
    form.label({below.x, below.y, 56, below.height}, clock_text(model.position), {.colour = theme::text});
    form.label(below.inset(58, 0),
               context.texts("replay.advice", has_buttons(context.device) ? "buttons" : "pointer"),
               {.align = Align::centre});
    form.label({below.right() - 56, below.y, 56, below.height}, clock_text(length), {.align = Align::right});
}

void add_bottom_strip(Form& form, const Context& context, const ReplayHudModel& model) {
    form.button(
        {4, 6, 50, button_height},
        {.id = {"play"}, .symbol = model.playing ? Symbol::pause : Symbol::play, .face = theme::accent},
        TextSize::large);
    form.button({60, 6, 52, button_height},
                {.id = {"speed"},
                 .text = context.texts("defense.speed", {{"speed", model.speed}}),
                 .face = model.speed > 1 ? theme::good : theme::button},
                TextSize::large);
    add_seek_bar(form, context, model);
}

}

ReplayLayout lay_out_replay(const ui::Viewport& viewport) {
    const auto [width, height] = viewport.size;
    const float scale =
        std::max(viewport.pixels_per_point, std::min(real(width) / least_strip_width, real(height) / 660));
    const int strip = -floored(-strip_height * scale);
    const int tile = std::max(1, std::min(width, height - 2 * strip) / field_tiles);
    const scene::Camera camera = camera_centred_in(viewport.whole(), tile);
    const Size design{std::clamp(floored(real(width) / scale), least_strip_width, most_strip_width),
                      strip_height};
    const ui::Canvas bottom({0, camera.view.bottom(), width, strip}, design);
    return {camera,
            {{0, camera.view.y - strip, width, strip}, design},
            bottom,
            bottom.place(seek_track(design.width))};
}

ui::Widgets replay_hud(const Context& context, const ReplayHudModel& model) {
    const ReplayLayout layout = lay_out_replay(context.viewport);
    ui::Widgets widgets;
    Form top(widgets, layout.top);
    Form bottom(widgets, layout.bottom);
    add_top_strip(top, context, model);
    add_bottom_strip(bottom, context, model);
    return widgets;
}

}
