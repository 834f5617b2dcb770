#pragma once

#include "voxel_tanks/game/siege/siege_game.hpp"
#include "voxel_tanks/screens/common/game_screen.hpp"

namespace vt::screens {

class SiegeScreen final : public GameScreen {
public:
    SiegeScreen(Context& context, const game::GameOptions& options);
    SiegeScreen(Context& context, const replay::Save<replay::SiegeMatch>& resumed);

    const game::SiegeGame& game() const { return game_; }
    const siege::State& state() const { return game_.state(); }
    void choose(const siege::Command& command);

    std::string_view name() const override { return "siege"; }
    ui::Widgets widgets() const override;
    Transition activate(ui::Action action) override;
    void adjust_mix(sound::MixState& mix) const override;
    replay::Summary summary() const override { return game_.session().summary(); }
    Results results() const override;

private:
    replay::Metadata& metadata() override { return game_.session().metadata(); }
    replay::AnySave save() const override { return game_.session().save(); }
    Transition handle(const ui::Input& event) override;
    void play() override;
    scene::Camera camera() const override;
    void draw_field(ui::DrawList& list, float between_ticks) override {
        game_.draw(list, camera(), between_ticks);
    }
    bool is_live() const override { return state().is_in_wave(); }
    Ticks results_delay() const override { return 3s; }
    bool is_decided() const override { return state().is_over(); }
    void release_all() override { game_.release_all(); }
    ScreenPointer choice_screen() override;

    Transition press_while_driving(const ui::KeyPressed& key);
    Transition press_while_building(const ui::KeyPressed& key);

    game::SiegeGame game_;
    Ticks clock_{};
};

}
