#pragma once

#include "voxel_tanks/game/battle/battle_game.hpp"
#include "voxel_tanks/screens/common/game_screen.hpp"

namespace vt::screens {

class BattleScreen : public GameScreen {
public:
    using GameScreen::GameScreen;

    const battle::State& state() const { return game().state(); }
    const battle::Rules& rules() const { return game().rules(); }

    std::optional<game::Message> cause_of_death() const { return game().cause_of_death(); }
    std::optional<battle::TankKind> last_killer() const { return game().last_killer(); }

    ui::Widgets widgets() const final;
    Transition activate(ui::Action action) final;
    std::optional<int> seat_without_gamepad() const final;
    void adjust_mix(sound::MixState& mix) const final { game().adjust_mix(mix); }
    replay::Summary summary() const final { return game().summary(); }

protected:
    virtual game::TankGame& game() = 0;
    virtual const game::TankGame& game() const = 0;
    void open(bool waits_for_first_move);

private:
    replay::Metadata& metadata() final { return game().metadata(); }
    replay::AnySave save() const final { return game().save(); }
    Transition handle(const ui::Input& event) final;
    void play() final;
    void stand_still() final { game().stand_still(); }
    scene::Camera camera() const final;
    Tile place_for_count() const final { return game::place_clear_of_tanks(state()); }
    void draw_field(ui::DrawList& list, float between_ticks) final;
    bool is_live() const final { return game().is_live(); }
    bool is_decided() const final { return game().is_decided(); }
    void release_all() final { game().inputs().release_all(); }

    Score shown_score_ = 0;
};

}
