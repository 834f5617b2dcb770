#pragma once

#include "voxel_tanks/game/battle_game.hpp"
#include "voxel_tanks/screens/common/game_screen.hpp"

namespace vt::screens {

class BattleScreen final : public GameScreen {
public:
    BattleScreen(Context& context, const game::GameOptions& options);
    BattleScreen(Context& context, const replay::Save<replay::BattleMatch>& resumed);

    const battle::State& state() const { return game_.state(); }

    std::string_view name() const override { return "battle"; }
    ui::Widgets widgets() const override;
    Transition activate(ui::Action action) override;
    void next_level() override;
    std::optional<int> seat_without_gamepad() const override;
    void adjust_mix(sound::MixState& mix) const override { game_.adjust_mix(mix); }
    replay::Summary summary() const override { return game_.session().summary(); }
    Results results() const override;

private:
    replay::Metadata& metadata() override { return game_.session().metadata(); }
    replay::AnySave save() const override { return game_.session().save(); }
    Transition handle(const ui::Input& event) override;
    void play() override;
    void stand_still() override { game_.stand_still(); }
    scene::Camera camera() const override;
    Tile place_for_count() const override { return game::place_clear_of_tanks(state()); }
    void draw_field(ui::DrawList& list, float between_ticks) override;
    bool is_live() const override { return game_.is_live(); }
    bool is_decided() const override { return game_.is_decided(); }
    Ticks results_delay() const override;
    void release_all() override { game_.inputs().release_all(); }

    game::BattleGame game_;
    Score shown_score_ = 0;
};

}
