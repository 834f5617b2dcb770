#include "mission_dialog.hpp"

#include "../common/menu_screen.hpp"
#include "../widgets/dialog.hpp"
#include "mission_tabs.hpp"

namespace vt::screens {
namespace {

constexpr int wide_mission_dialog_width = 600;
constexpr int upright_mission_dialog_width = 392;
constexpr int wide_mission_tab_height = 228;
constexpr int upright_mission_tab_height = 334;
constexpr int mission_note_height = 52;
constexpr int done_button_width = 112;

class MissionDialog final : public MenuScreen {
public:
    MissionDialog(Context& context, editor::MapDocument& document)
        : MenuScreen(context), document_(document), tools_(document.tools()), goal_(document.map()) {}

    std::string_view name() const override { return "mission_dialog"; }

    std::optional<ui::Action> first_focus() const override {
        if (tab_ == MissionTab::goal) return ShowMissionTab{tab_};
        const auto kinds = editor::placeable_kinds();
        return ChoosePiece{static_cast<int>(std::ranges::find(kinds, tools_.piece.kind) - kinds.begin())};
    }

    Transition activate(ui::Action action) override {
        return MissionActions::dispatch(
            action, [&](Back) { return back(); }, [&](ShowMissionTab shown) { tab_ = shown.tab; },
            [&](ChoosePiece chosen) { return choose(editor::placeable_kinds()[chosen.index]); },
            [&](StepArrival change) {
                piece_in_hand().arrival_seconds =
                    editor::stepped_arrival(tools_.piece.arrival_seconds, change.step);
            },
            [&](ToggleHolding) { piece_in_hand().holds_position = !tools_.piece.holds_position; },
            [&](ChoosePlainMap) { goal_.make_plain(); },
            [&](ChooseObjective chosen) { goal_.choose(chosen.objective); },
            [&](NextLandscape) { goal_.next_landscape(); }, [&](NextDifficulty) { goal_.next_difficulty(); },
            [&](NextParUnit) { goal_.next_par_unit(); }, [&](StepPar change) { goal_.step_par(change.step); },
            [&](StepRation change) { goal_.step_ration(change.step); });
    }

    std::optional<Transition> intercept(const ui::Input& event) override {
        const auto* key = std::get_if<ui::KeyPressed>(&event);
        if (key == nullptr || key->repeated) return std::nullopt;
        if (key->intent == ui::Intent::mission) return back();
        if (key->intent != ui::Intent::previous_tool && key->intent != ui::Intent::next_tool)
            return std::nullopt;
        return activate(ShowMissionTab{stepped(tab_, 1)});
    }

    void leave() override {
        document_.select_tools(tools_);
        document_.replace_with(goal_.map());
    }

private:
    editor::Piece& piece_in_hand() {
        tools_.brush = editor::Brush::piece;
        return tools_.piece;
    }

    Transition choose(editor::PieceKind kind) {
        return std::exchange(piece_in_hand().kind, kind) == kind ? back() : Transition{};
    }

    Element tabs() const {
        return row(Gap::snug, each(every<MissionTab>(), [&](MissionTab tab) {
                       return MissionActions::button(ShowMissionTab{tab},
                                                     tab_look(text("editor.tab", name_of(tab)), tab == tab_));
                   }));
    }

    Element layout() const override {
        const MissionDialogModel model{services(), tools_.piece, goal_, upright()};
        const bool shows_pieces = tab_ == MissionTab::pieces;
        const Element tab = shows_pieces ? pieces_tab(model) : goal_tab(model);
        const Element done = MissionActions::button(Back{}, go_look(text("editor.done"), Symbol::tick));
        const Element note = shows_pieces ? note_on_piece(model) : note_on_goal(model);
        return dialog(
            text("editor.mission"), theme::banner,
            column(
                Gap::medium,
                {tabs(), tab.height(upright() ? upright_mission_tab_height : wide_mission_tab_height),
                 row(Gap::medium, {note.grow(), done.width(done_button_width)}).height(mission_note_height)}),
            upright() ? upright_mission_dialog_width : wide_mission_dialog_width);
    }

    editor::MapDocument& document_;
    editor::ToolSettings tools_;
    editor::GoalDraft goal_;
    MissionTab tab_ = MissionTab::pieces;
};

}

ScreenPointer mission_dialog(Context& context, editor::MapDocument& document) {
    return std::make_unique<MissionDialog>(context, document);
}

}
