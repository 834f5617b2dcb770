#include "../common/screen_factories.hpp"
#include "mission_results_screen.hpp"
#include "voxel_tanks/screens/battle/battle_screen.hpp"

namespace vt::screens {
namespace {

constexpr Ticks mission_results_delay = ticks(1200ms);
constexpr Ticks boss_results_delay = ticks(2400ms);

class MissionScreen final : public BattleScreen {
public:
    MissionScreen(Context& context, const game::GameOptions& chosen)
        : BattleScreen(context, chosen),
          game_(services(), input(), outputs(), new_mission(chosen, services())) {
        open(!chosen.autoplay);
    }

    MissionScreen(Context& context, const replay::Save<replay::CampaignMatch>& resumed)
        : BattleScreen(context, resumed),
          game_(services(), input(), outputs(), replay::CampaignSession(resumed)) {
        open(true);
    }

    std::string_view name() const override { return "mission"; }
    Results results() const override {
        return {.ending = state().outcome == battle::Outcome::lost ? Ending::lost : Ending::finished};
    }

    ScreenPointer rematch() const override {
        game::GameOptions again = options();
        again.mission = summary().leaderboard.mission;
        return mission_screen(context(), again);
    }

private:
    game::TankGame& game() override { return game_; }
    const game::TankGame& game() const override { return game_; }
    ScreenPointer outcome_screen() override {
        return mission_results_screen(context(), *this, stars_before_);
    }

    Ticks results_delay() const override {
        return is_won(state().outcome) && ends_chapter(summary().leaderboard.mission) ? boss_results_delay
                                                                                      : mission_results_delay;
    }

    game::MissionGame game_;
    int stars_before_ = services().profile.replays().campaign_progress().total_stars();
};

}

ScreenPointer mission_screen(Context& context, const game::GameOptions& options) {
    return std::make_unique<MissionScreen>(context, options);
}

ScreenPointer resumed_screen(Context& context, const replay::Save<replay::CampaignMatch>& save) {
    return std::make_unique<MissionScreen>(context, save);
}

Transition leave_for_island(Context& context, GameScreen& game) {
    const replay::LeaderboardKey played = game.summary().leaderboard;
    game.end();
    const replay::CampaignProgress progress = context.services.profile.replays().campaign_progress();
    const bool moves_on =
        played.mission == battle::own_mission ||
        (game.summary().claim.score > 0 && progress.next_mission() == mission_after(played.mission));
    return {Transition::Kind::start_over,
            island_screen(context, moves_on ? std::nullopt : std::optional{played.mission}, played.players)};
}

}
