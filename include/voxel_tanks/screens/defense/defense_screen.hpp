#pragma once

#include "voxel_tanks/game/defense/defense_game.hpp"
#include "voxel_tanks/screens/common/game_screen.hpp"

namespace vt::screens {

class DefenseScreen final : public GameScreen {
public:
    DefenseScreen(Context& context, const game::GameOptions& options);
    DefenseScreen(Context& context, const replay::Save<replay::DefenseMatch>& resumed);

    const defense::State& state() const { return game_.state(); }
    scene::PlacementState placement() const { return game_.placement(); }

    std::string_view name() const override { return "defense"; }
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
    void draw_field(ui::DrawList& list, float between_ticks) override;
    bool is_live() const override;
    Ticks results_delay() const override { return 2s; }
    bool is_decided() const override { return game_.is_decided(); }
    void release_all() override { game_.controls().deselect(); }
    Transition press(const ui::KeyPressed& key);
    void repeat_purchase();
    void point(const ui::Pointer& pointer);

    game::DefenseGame game_;
    Ticks until_next_purchase_{};
};

}
