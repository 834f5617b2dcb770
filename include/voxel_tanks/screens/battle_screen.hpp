#pragma once

#include "voxel_tanks/scene/battle_presenter.hpp"
#include "voxel_tanks/screens/coach.hpp"
#include "voxel_tanks/screens/game_screen.hpp"
#include "voxel_tanks/screens/player_controls.hpp"

namespace vt::screens {

class BattleScreen final : public GameScreen {
public:
    BattleScreen(Context& context, const battle::Setup& setup);

    const battle::State& state() const { return run_.state(); }

    std::string_view name() const override { return "battle"; }
    ui::Widgets widgets() const override;
    Transition activate(ui::WidgetId) override { return pause(); }
    std::optional<Transition> intercept(const ui::Input& input) override;
    Transition tick() override;
    void uncover() override;
    void draw_scenery(ui::DrawList& list, float between_ticks) override;
    void set_ambience(sound::Ambience& ambience) const override;

private:
    Standing standing() const override;
    Debrief debrief() const override;
    bool is_decided() const override { return state().outcome != battle::Outcome::undecided; }
    void let_go() override { controls_ = {}; }

    void open_level();
    void play_tick();
    void present(const battle::Events& events);
    std::optional<Message> message() const;

    replay::BattleRun run_;
    std::unique_ptr<scene::BattleScene> scene_;
    PlayerControls controls_;
    Coach coach_;
    Score shown_score_ = 0;
    Ticks hold_{};
};

}
