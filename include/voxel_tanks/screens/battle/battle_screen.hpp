#pragma once

#include "voxel_tanks/replay/battle_match.hpp"
#include "voxel_tanks/replay/run.hpp"
#include "voxel_tanks/scene/battle/presenter.hpp"
#include "voxel_tanks/screens/battle/battle_tutorial.hpp"
#include "voxel_tanks/screens/battle/player_inputs.hpp"
#include "voxel_tanks/screens/common/game_screen.hpp"

namespace vt::screens {

scene::ViewSettings view_settings_for(const profile::Settings& settings);

class BattleScreen final : public GameScreen {
public:
    BattleScreen(Context& context, const game::GameOptions& launch);
    BattleScreen(Context& context, const replay::Save<replay::BattleMatch>& resumed);

    const battle::State& state() const { return run_.state(); }

    std::string_view name() const override { return "battle"; }
    ui::Widgets widgets() const override;
    Transition activate(ui::WidgetId) override { return pause(); }
    void uncover() override;
    void draw_scenery(ui::DrawList& list, float between_ticks) override;
    void adjust_mix(sound::MixState& mix) const override;
    replay::Summary summary() const override { return run_.summary(); }
    Results results() const override;

private:
    replay::Metadata& metadata() override { return run_.metadata(); }
    replay::AnySave save() const override { return run_.save(); }
    Transition handle(const ui::Input& input) override;
    void play() override;
    bool is_decided() const override { return state().outcome != battle::Outcome::undecided; }
    Ticks results_delay() const override;
    void release_all() override { inputs_.release_all(); }

    void open_level();
    void present(const battle::Events& events);
    std::optional<Message> message() const;

    replay::BattleRun run_;
    std::unique_ptr<scene::BattleScene> scene_;
    PlayerInputs inputs_;
    BattleTutorial tutorial_;
    Score shown_score_ = 0;
    Ticks hit_stop_{};
};

}
