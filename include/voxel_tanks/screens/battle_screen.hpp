#pragma once

#include "voxel_tanks/scene/battle_presenter.hpp"
#include "voxel_tanks/screens/coach.hpp"
#include "voxel_tanks/screens/player_controls.hpp"
#include "voxel_tanks/screens/screen.hpp"

namespace vt::screens {

struct Debrief;
struct Message;

class BattleScreen final : public Screen {
public:
    BattleScreen(Context& context, battle::Setup setup);

    const battle::State& state() const { return run_.state(); }

    std::string_view name() const override { return "battle"; }
    ui::Widgets widgets() const override;
    std::optional<ui::WidgetId> first_focus() const override { return std::nullopt; }
    Transition activate(ui::WidgetId) override { return pause(); }
    Transition back() override { return pause(); }
    std::optional<Transition> intercept(const ui::Input& input) override;
    Transition tick() override;
    Motion motion() const override { return Motion::with_scenery; }
    void uncover() override;
    void leave() override { enter_score(); }

    void draw_scenery(ui::DrawList& list, float between_ticks) override;
    bool is_game() const override { return true; }
    void set_ambience(sound::Ambience& ambience) const override;

private:
    void open_level();
    void play_tick();
    void present(const battle::Events& events);
    Transition pause();
    void enter_score();
    storage::ScoreRow score_row() const;
    Debrief debrief() const;
    std::optional<Message> message() const;
    bool is_decided() const { return state().outcome != battle::Outcome::undecided; }

    replay::BattleRun run_;
    std::unique_ptr<scene::BattleScene> scene_;
    PlayerControls controls_;
    Coach coach_;
    storage::GameId game_;
    Score best_before_;
    Score entered_score_ = 0;
    Score shown_score_ = 0;
    Ticks hold_{};
    Ticks decided_for_{};
};

}
