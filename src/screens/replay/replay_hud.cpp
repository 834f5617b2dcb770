#include "replay_hud.hpp"

#include "../common/game_labels.hpp"
#include "../common/parts.hpp"
#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/screens/common/field_layout.hpp"

namespace vt::screens {
namespace {

constexpr int replay_strip_height = 54;
constexpr int least_strip_width = 480;
constexpr int most_strip_width = 760;
constexpr int import_width = 74;
constexpr int playback_button_width = 50;
constexpr int seek_track_height = 12;
constexpr int seek_knob_width = 8;
constexpr int clock_width = 56;

Element replay_title(const ui::Texts& texts, const replay::Summary& game) {
    return column(Gap::none,
                  {label(game.metadata.bot ? texts("replay.bot") : shown_name(texts, game.metadata.name),
                         {TextSize::body, theme::text}),
                   label(seed_text(texts, game.seed)).grow()});
}

Element replay_figure(std::string caption, std::string value, Colour colour) {
    return column(Gap::none, {centred(std::move(caption)).grow(),
                              centred(std::move(value), TextSize::large, colour).height(roomy_line)});
}

Element import_button(const game::ControlTexts& controls, const ui::Texts& texts, Importing importing) {
    if (importing == Importing::needless) return {};
    const bool offered = importing == Importing::offered;
    return with_key_cap(ReplayActions::button(
                            ImportReplay{}, {.text = offered ? texts("replay.import") : "",
                                             .symbol = offered ? std::nullopt : std::optional{Symbol::clock},
                                             .face = theme::good,
                                             .size = TextSize::small,
                                             .enabled = offered}),
                        controls.shortcut(ui::Control::twin))
        .width(import_width);
}

Element top_strip(const game::ControlTexts& controls, const ui::Texts& texts, const ReplayHudModel& model) {
    const Element figures =
        row(Gap::tiny, {replay_figure(texts("scores", stage_name(model.summary.leaderboard.mode)),
                                      std::to_string(model.stage), theme::text),
                        replay_figure(texts("hud.lives"), std::to_string(model.lives), theme::text),
                        replay_figure(texts("hud.score"), abbreviated(model.score), theme::accent)});
    return row(Gap::snug, {ReplayActions::button(Back{}, icon_look(Symbol::cross)).width(button_side),
                           panel(row(Gap::tiny, {replay_title(texts, model.summary).grow(5), figures.grow(6)})
                                     .padded(Gap::snug, Gap::tiny)),
                           import_button(controls, texts, model.importing)});
}

Element seek_bar(float share) {
    const Element knob([share](ui::Widgets& widgets, const ui::Canvas& canvas, Rect track) {
        const Rect box{track.x + rounded(share * real(track.width - seek_knob_width)), track.y,
                       seek_knob_width, track.height};
        panel({}, {.face = theme::text, .edge = theme::text})
            .place(widgets, canvas, box.inset(0, -units(Gap::tiny)));
    });
    return ReplayActions::hotspot(Seek{}, layers({meter({share, theme::accent}), knob}))
        .height(seek_track_height);
}

Element bottom_strip(const ui::Texts& texts, ui::Device device, const ReplayHudModel& model) {
    const Ticks length = model.summary.claim.ticks;
    const Element clocks =
        row(Gap::tiny, {label(clock_text(model.position), {.colour = theme::text}).width(clock_width),
                        model.has_released_rules
                            ? centred(texts("replay.advice", has_buttons(device) ? "buttons" : "pointer"))
                            : centred(texts("replay.unreleased_rules"), TextSize::small, theme::danger),
                        label(clock_text(length), {.align = Align::right}).width(clock_width)});
    return row(
        Gap::snug,
        {ReplayActions::button(TogglePlayback{}, {.symbol = model.playing ? Symbol::pause : Symbol::play,
                                                  .face = theme::accent,
                                                  .size = TextSize::large})
             .width(playback_button_width),
         ReplayActions::button(NextSpeed{}, {.text = texts("defense.speed", {{"speed", model.speed}}),
                                             .face = model.speed > 1 ? theme::good : theme::button,
                                             .size = TextSize::large})
             .width(playback_button_width),
         panel(column(Gap::small, {seek_bar(share_of(model.position, std::max(one_tick, length))), clocks})
                   .padded(Gap::large, Gap::none))});
}

}

ReplayLayout lay_out_replay(const ui::Viewport& viewport) {
    const auto [width, height] = viewport.size;
    const float scale =
        std::max(viewport.pixels_per_point, std::min(real(width) / least_strip_width, real(height) / 660));
    const int strip = -floored(-replay_strip_height * scale);
    const int tile = std::max(1, std::min(width, height - 2 * strip) / field_tiles);
    const scene::Camera camera = camera_centred_in(viewport.whole(), tile);
    const Size design{std::clamp(floored(real(width) / scale), least_strip_width, most_strip_width),
                      replay_strip_height};
    return {camera,
            {{0, camera.view.y - strip, width, strip}, design},
            {{0, camera.view.bottom(), width, strip}, design}};
}

ui::Widgets replay_hud(const game::Services& services, const ui::InputState& input,
                       const ReplayHudModel& model) {
    const ReplayLayout layout = lay_out_replay(input.viewport);
    ui::Widgets widgets;
    lay_out(widgets, layout.top,
            top_strip({services, input.device}, services.texts, model)
                .height(button_side)
                .padded(Gap::small, Gap::none));
    lay_out(
        widgets, layout.bottom,
        bottom_strip(services.texts, input.device, model).height(button_side).padded(Gap::small, Gap::none));
    return widgets;
}

}
