#include "../widgets/game_labels.hpp"
#include "mission_tabs.hpp"
#include "piece_portrait.hpp"
#include "voxel_tanks/editor/limits.hpp"
#include "voxel_tanks/game/battle/introductions.hpp"

namespace vt::screens {
namespace {

constexpr int pieces_in_a_wide_row = 9;
constexpr int pieces_in_an_upright_row = 7;
constexpr int wide_piece_side = 44;
constexpr int upright_piece_side = 38;
constexpr int holding_button_width = 190;

Element piece_button(const MissionDialogModel& model, int index) {
    const editor::PieceKind kind = editor::placeable_kinds()[index];
    const bool chosen = kind == model.piece.kind;
    return layers({MissionActions::button(ChoosePiece{index},
                                          {.face = face_when(chosen),
                                           .role = chosen ? ui::ButtonRole::chosen : ui::ButtonRole::push}),
                   above_the_lip(piece_portrait(model.services, kind,
                                                model.upright ? upright_piece_side : wide_piece_side))});
}

Element piece_counts(const MissionDialogModel& model) {
    using enum editor::Limit;
    const editor::PlacedPieces pieces = editor::pieces_on(model.goal.map());
    const auto count_label = [&](editor::Limit limit) {
        return centred(
            model.texts()("editor.count." + std::string(name_of(limit)),
                          {{"count", count_towards(limit, pieces)}, {"most", most_allowed(limit)}}));
    };
    return row(Gap::small, each(std::array{enemies, things, pick_ups}, count_label));
}

Element arrival_stepper(const MissionDialogModel& model) {
    const int seconds = as_placed(model.piece).arrival_seconds;
    const bool enabled = editor::can_arrive_later(model.piece.kind);
    const std::string words =
        seconds == 0 ? model.texts()("editor.arrival.start")
                     : model.texts()("editor.arrival.later", {{"time", clock_text(seconds * 1s)}});
    return MissionActions::stepper(
        StepArrival{-1}, StepArrival{1}, stepper_value(words, enabled),
        {.can_go_down = seconds > 0, .can_go_up = enabled && seconds < battle::latest_arrival_seconds});
}

Element holding_button(const MissionDialogModel& model) {
    const bool holds = as_placed(model.piece).holds_position;
    return MissionActions::button(ToggleHolding{}, {.text = model.texts()("editor.holds"),
                                                    .symbol = holds ? Symbol::tick : Symbol::anchor,
                                                    .face = face_when(holds),
                                                    .enabled = editor::can_hold_position(model.piece.kind)});
}

}

Element pieces_tab(const MissionDialogModel& model) {
    const Elements buttons = times(static_cast<int>(editor::placeable_kinds().size()),
                                   [&](int index) { return piece_button(model, index); });
    const Element options =
        model.upright
            ? column(Gap::snug, {arrival_stepper(model), holding_button(model)})
            : row(Gap::large, {arrival_stepper(model), holding_button(model).width(holding_button_width)});
    return column(
        Gap::snug,
        {grid(model.upright ? pieces_in_an_upright_row : pieces_in_a_wide_row, Gap::small, buttons).grow(),
         piece_counts(model), options});
}

Element note_on_piece(const MissionDialogModel& model) {
    return column(Gap::none,
                  {label(game::title_of(model.texts(), model.piece.kind), {TextSize::body, theme::text}),
                   label(game::description_of(model.texts(), model.piece.kind)).grow()});
}

}
