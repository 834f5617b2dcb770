#pragma once

#include "voxel_tanks/replay/battle_match.hpp"
#include "voxel_tanks/replay/run.hpp"
#include "voxel_tanks/scene/battle_presenter.hpp"
#include "voxel_tanks/screens/coach.hpp"
#include "voxel_tanks/screens/crew.hpp"
#include "voxel_tanks/screens/game_screen.hpp"

namespace vt::screens {

scene::Presentation presentation_for(const storage::Settings& settings);

class BattleScreen final : public GameScreen {
public:
    BattleScreen(Context& context, const Launch& launch);
    BattleScreen(Context& context, const replay::Save<replay::BattleMatch>& resumed);

    const battle::State& state() const { return run_.state(); }

    std::string_view name() const override { return "battle"; }
    ui::Widgets widgets() const override;
    Transition activate(ui::WidgetId) override { return pause(); }
    void uncover() override;
    void draw_scenery(ui::DrawList& list, float between_ticks) override;
    void set_ambience(sound::Ambience& ambience) const override;
    replay::Summary summary() const override { return run_.summary(); }
    Debrief debrief() const override;

private:
    replay::Signature& signature() override { return run_.signature(); }
    replay::AnySave save() const override { return run_.save(); }
    Transition handle(const ui::Input& input) override;
    void play() override;
    bool is_decided() const override { return state().outcome != battle::Outcome::undecided; }
    Ticks lingering_time() const override;
    void let_go() override { crew_.let_go(); }

    void open_level();
    void present(const battle::Events& events);
    std::optional<Message> message() const;

    replay::BattleRun run_;
    std::unique_ptr<scene::BattleScene> scene_;
    Crew crew_;
    Coach coach_;
    Score shown_score_ = 0;
    Ticks hold_{};
};

}
