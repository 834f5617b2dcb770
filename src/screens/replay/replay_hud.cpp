#include "replay_hud.hpp"

#include "../widgets/game_labels.hpp"

namespace vt::screens {
namespace {

constexpr int import_width = 74;
constexpr int seek_track_height = 12;
constexpr int clock_width = 52;

Element replay_title(const ui::Texts& texts, const ReplayHudModel& model) {
    const replay::Summary& game = model.summary;
    return panel(
        column(
            Gap::small,
            {label(game.metadata.bot ? texts("replay.bot") : shown_name(texts, game.metadata.name),
                   {TextSize::body, theme::text}),
             model.has_released_rules ? label(seed_text(texts, game.seed))
                                      : label(texts("replay.unreleased_rules"), {.colour = theme::danger})})
            .padded(Gap::snug, Gap::tiny));
}

Element import_button(const game::ControlTexts& controls, const ui::Texts& texts, Importing importing) {
    if (importing == Importing::needless) return {};
    const bool offered = importing == Importing::offered;
    return with_key_cap(ReplayActions::button(
                            ImportReplay{}, {.text = offered ? texts("replay.import") : "",
                                             .symbol = offered ? std::nullopt : std::optional{Symbol::clock},
                                             .enabled = offered}),
                        controls.shortcut(ui::Control::twin));
}

Element close_button() {
    return ReplayActions::button(Back{}, icon_look(Symbol::cross)).width(button_side);
}

Element header_strip(const ui::Texts& texts, const ReplayHudModel& model, const Element& importer) {
    const Element about =
        model.card ? panel(fact_strip(*model.card).padded(Gap::snug, Gap::none)) : replay_title(texts, model);
    return row(
        Gap::small,
        {about, only_if(!model.card && !importer.is_absent(), importer.width(import_width)), close_button()});
}

Element corner_buttons(const Element& importer) {
    return row(Gap::snug, {importer.is_absent() ? spacer() : importer, close_button()});
}

Element card_or_title(const ui::Texts& texts, const ReplayHudModel& model) {
    return model.card ? panel(fact_list(*model.card).padded(Gap::snug)) : replay_title(texts, model);
}

Element timeline(const ui::Texts& texts, ui::Device device, const ReplayHudModel& model) {
    const Ticks length = model.summary.claim.ticks;
    const Element advice = centred(texts("replay.advice", has_buttons(device) ? "buttons" : "pointer"));
    const Element clocks =
        column(Gap::none,
               {label(clock_text(model.position), {TextSize::body, theme::text}), label(clock_text(length))});
    const Element track = ReplayActions::hotspot(Seek{}, seek_track(model.position, length, model.chapters));
    const Element below = model.gives_advice ? advice : chapter_numbers(length, model.chapters);
    return panel(row(Gap::small, {clocks.width(clock_width),
                                  column(Gap::snug, {track.height(seek_track_height),
                                                     only_if(model.gives_advice || !model.chapters.empty(),
                                                             below.height(tight_line))})})
                     .padded(Gap::large, Gap::none));
}

Element transport(const ui::Texts& texts, ui::Device device, const ReplayHudModel& model) {
    return row(
        Gap::small,
        {ReplayActions::button(TogglePlayback{}, {.symbol = model.playing ? Symbol::pause : Symbol::play,
                                                  .face = model.playing ? theme::button : theme::accent,
                                                  .size = TextSize::large})
             .width(button_side),
         ReplayActions::button(NextSpeed{}, {.text = texts("defense.speed", {{"speed", model.speed}}),
                                             .face = face_when(model.speed > 1),
                                             .size = TextSize::large})
             .width(tall_button_height),
         timeline(texts, device, model)});
}

Element in_strip(const Element& content) {
    return content.height(button_side).padded(Gap::small, Gap::none);
}

Element at_the_top(const Elements& panels) {
    return column(Gap::snug, joined(panels, {spacer()})).padded(Gap::medium, Gap::large);
}

}

ui::Widgets replay_hud(const game::Services& services, const ui::InputState& input,
                       const ReplayHudModel& model) {
    const ReplayLayout layout = lay_out_replay(input.viewport);
    const Element importer = import_button({services, input.device}, services.texts, model.importing);
    ui::Widgets widgets;
    if (layout.arrangement == ReplayArrangement::strips) {
        lay_out(widgets, layout.header, in_strip(header_strip(services.texts, model, importer)));
        lay_out(widgets, layout.status, in_strip(model.status(Shape::wide)));
    } else if (layout.arrangement == ReplayArrangement::one_column) {
        lay_out(widgets, layout.status,
                at_the_top({corner_buttons(importer), model.status(Shape::tall),
                            card_or_title(services.texts, model)}));
    } else {
        lay_out(widgets, layout.status, at_the_top({model.status(Shape::tall)}));
        lay_out(widgets, layout.header,
                at_the_top({corner_buttons(importer), card_or_title(services.texts, model)}));
    }
    lay_out(widgets, layout.transport, in_strip(transport(services.texts, input.device, model)));
    return widgets;
}

}
