#pragma once
#include "voxel_tanks/screens/battle/battle_screen.hpp"

namespace vt::screens {

class ExpeditionScreen final : public BattleScreen {
public:
    ExpeditionScreen(Context& context, const game::GameOptions& chosen);
    ExpeditionScreen(Context& context, const replay::Save<replay::ExpeditionMatch>& resumed);

    std::string_view name() const override { return "expedition"; }
    Results results() const override;
    void next_level() override;
    battle::Build upgrades_held() const override;

    const replay::ExpeditionSession& session() const { return game_.session(); }
    void pick(battle::TankId player, const battle::Pick& pick);

private:
    game::TankGame& game() override { return game_; }
    const game::TankGame& game() const override { return game_; }
    ScreenPointer outcome_screen() override;
    Ticks results_delay() const override;

    game::ExpeditionGame game_;
    battle::Tier open_tier_before_ = services().profile.replays().highest_open_tier();
};

ScreenPointer pick_screen(Context& context, ExpeditionScreen& game);

}
