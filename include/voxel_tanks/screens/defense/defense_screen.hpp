#pragma once

#include "voxel_tanks/game/cue_throttle.hpp"
#include "voxel_tanks/game/defense_controls.hpp"
#include "voxel_tanks/screens/common/game_screen.hpp"

namespace vt::screens {

class DefenseScreen final : public GameScreen {
public:
    DefenseScreen(Context& context, const game::GameOptions& launch);
    DefenseScreen(Context& context, const replay::Save<replay::DefenseMatch>& resumed);

    const defense::State& state() const { return run_.state(); }
    scene::PlacementState placement() const {
        return controls_.placement(run_.driven_by_bot() ? ui::Device::mouse : context().device);
    }

    std::string_view name() const override { return "defense"; }
    ui::Widgets widgets() const override;
    Transition activate(ui::WidgetId id) override;
    void draw_scenery(ui::DrawList& list, float between_ticks) override;
    void adjust_mix(sound::MixState& mix) const override;

    replay::Summary summary() const override { return run_.summary(); }
    Results results() const override;

private:
    replay::Metadata& metadata() override { return run_.metadata(); }
    replay::AnySave save() const override { return run_.save(); }
    Transition handle(const ui::Input& input) override;
    void play() override;
    Ticks results_delay() const override { return 2s; }
    bool is_decided() const override { return state().phase == defense::Phase::lost; }
    void release_all() override { controls_.put_down(); }

    Transition press(const ui::KeyPressed& key);
    void point(const ui::Pointer& pointer);
    defense::Events play_ticks();
    void announce(const defense::Event& event);
    void rumble_for(const defense::Event& event);
    std::optional<Message> message() const;

    replay::DefenseRun run_;
    scene::DefenseScene scene_;
    game::DefenseControls controls_;
    int speed_ = 1;
    bool starts_by_itself_ = false;
    Ticks calm_for_{};
    std::optional<defense::Refusal> refusal_;
    Ticks refusal_shown_{};
    Ticks banner_shown_{};
    game::CueThrottle cue_throttle_;
};

}
