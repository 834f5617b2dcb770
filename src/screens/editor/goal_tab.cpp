#include "../widgets/game_labels.hpp"
#include "mission_tabs.hpp"
#include "status_line.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/editor/placed_piece.hpp"

namespace vt::screens {
namespace {

constexpr int wide_term_label_width = 180;
constexpr int upright_term_label_width = 96;
constexpr int objectives_in_an_upright_row = 2;

ButtonLook objective_look(std::string text, bool chosen) {
    return {.text = std::move(text),
            .face = face_when(chosen),
            .role = chosen ? ui::ButtonRole::chosen : ui::ButtonRole::push};
}

Element objective_buttons(const MissionDialogModel& model) {
    const editor::GoalDraft& goal = model.goal;
    const Element plain = MissionActions::button(
        ChoosePlainMap{}, objective_look(model.texts()("editor.plain_map"), goal.is_plain()));
    const Elements objectives = each(every<battle::Objective>(), [&](battle::Objective objective) {
        return MissionActions::button(
            ChooseObjective{objective},
            objective_look(model.texts()("objective", name_of(objective)),
                           !goal.is_plain() && goal.terms().objective == objective));
    });
    return model.upright
               ? column(Gap::snug, {plain, grid(objectives_in_an_upright_row, Gap::snug, objectives).grow()})
               : row(Gap::snug, joined({plain}, objectives));
}

Element term_buttons(const MissionDialogModel& model) {
    const ui::Texts& texts = model.texts();
    const battle::MissionTerms& terms = model.goal.terms();
    const auto look = [&](std::string_view term, std::string value) {
        return ButtonLook{.text = std::move(value),
                          .caption = texts("editor.term", term),
                          .enabled = !model.goal.is_plain()};
    };
    return row(
        Gap::snug,
        {MissionActions::button(NextLandscape{}, look("landscape", texts("biome", name_of(terms.biome))))
             .grow(4),
         MissionActions::button(NextDifficulty{},
                                look("difficulty", texts("difficulty", name_of(model.goal.difficulty()))))
             .grow(3),
         MissionActions::button(NextParUnit{},
                                look("par_unit", texts("editor.par_unit", name_of(terms.par.unit))))
             .grow(3)});
}

Element term_row(const MissionDialogModel& model, std::string_view term, const Element& stepper) {
    const Element name = label(model.texts()("editor.term", term),
                               {TextSize::body, model.goal.is_plain() ? theme::dim_text : theme::text});
    return row(Gap::snug,
               {name.width(model.upright ? upright_term_label_width : wide_term_label_width), stepper});
}

Element par_stepper(const MissionDialogModel& model) {
    const battle::Par par = model.goal.terms().par;
    const bool enabled = !model.goal.is_plain();
    const std::string words = par.unit == battle::ParUnit::seconds
                                  ? model.texts()("star.time", {{"time", clock_text(par.limit * 1s)}})
                                  : model.texts().counted("star.shells", par.limit);
    return MissionActions::stepper(
        StepPar{-1}, StepPar{1}, stepper_value(words, enabled),
        {.can_go_down = enabled && par.limit > 0, .can_go_up = enabled && par.limit < battle::largest_par});
}

Element ration_stepper(const MissionDialogModel& model) {
    const std::optional<int> ration = model.goal.terms().ration;
    const bool enabled = !model.goal.is_plain();
    return MissionActions::stepper(
        StepRation{-1}, StepRation{1},
        stepper_value(ration ? std::to_string(*ration) : model.texts()("editor.no_ration"), enabled),
        {.can_go_down = enabled && ration.has_value(),
         .can_go_up = enabled && ration != battle::largest_ration});
}

StatusLine status_of_goal(const ui::Texts& texts, const editor::GoalDraft& goal) {
    if (goal.is_plain() && needs_mission(editor::pieces_on(goal.opened())))
        return {Symbol::warning, theme::accent, texts("editor.plain_map.loses_pieces")};
    if (goal.is_plain()) return {Symbol::map, theme::dim_text, texts("editor.plain_map.note")};
    if (std::ssize(goal.opened().enemy_starts) > battle::most_enemies)
        return {Symbol::warning, theme::accent,
                texts("editor.drops_enemies", {{"most", battle::most_enemies}})};
    return statuses_of(texts, editor::check_of(goal.map(), 0)).front();
}

}

Element goal_tab(const MissionDialogModel& model) {
    return column(
        Gap::medium,
        {objective_buttons(model).grow(), term_buttons(model).height(tall_button_height),
         term_row(model, "par", par_stepper(model)), term_row(model, "ration", ration_stepper(model))});
}

Element note_on_goal(const MissionDialogModel& model) {
    return status_line(status_of_goal(model.texts(), model.goal));
}

}
