#include "../common/screen_factories.hpp"
#include "battle_results.hpp"
#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/game/battle/seats.hpp"
#include "voxel_tanks/screens/battle/battle_screen.hpp"

namespace vt::screens {
namespace {

constexpr Ticks victory_results_delay = ticks(1400ms);
constexpr Ticks defeat_results_delay = ticks(2200ms);

class ClassicScreen final : public BattleScreen {
public:
    ClassicScreen(Context& context, const game::GameOptions& chosen)
        : BattleScreen(context, chosen),
          game_(services(), input(), outputs(), new_battle(chosen, services(), outputs())) {
        open(options().is_for_newcomer(settings()));
    }

    ClassicScreen(Context& context, const replay::Save<replay::BattleMatch>& resumed)
        : BattleScreen(context, resumed),
          game_(services(), input(), outputs(), replay::BattleSession(resumed)) {
        open(options().is_for_newcomer(settings()));
    }

    std::string_view name() const override { return "battle"; }
    Results results() const override { return results_of(game_.session()); }

    void next_level() override {
        game_.next_level();
        save_progress();
    }

private:
    game::TankGame& game() override { return game_; }
    const game::TankGame& game() const override { return game_; }
    Ticks results_delay() const override {
        return is_won(state().outcome) ? victory_results_delay : defeat_results_delay;
    }

    game::BattleGame game_;
};

}

ScreenPointer resumed_screen(Context& context, const replay::Save<replay::BattleMatch>& save) {
    return std::make_unique<ClassicScreen>(context, save);
}

ScreenPointer battle_screen(Context& context, const game::GameOptions& options) {
    game::GameOptions settled = options;
    settled.difficulty = options.difficulty_by(context.services.settings());
    settled.enemies = options.enemies_by(context.services.settings());
    return std::make_unique<ClassicScreen>(context, settled);
}

ScreenPointer playtest_screen(Context& context, battle::Map map) {
    if (map.mission)
        return mission_screen(context,
                              {.map = std::move(map), .playtest = true, .mission = battle::own_mission});
    const profile::Settings& settings = context.services.settings();
    const int enemies = editor::enemies_in_playtest(map, context.next_game.enemies_by(settings));
    return battle_screen(context, {.difficulty = context.next_game.difficulty_by(settings),
                                   .enemies = enemies,
                                   .map = std::move(map),
                                   .playtest = true});
}

}
