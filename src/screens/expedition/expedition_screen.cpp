#include "expedition_screen.hpp"

#include <algorithm>

#include "../common/screen_factories.hpp"
#include "../widgets/game_labels.hpp"
#include "build_panels.hpp"
#include "route_panel.hpp"
#include "voxel_tanks/battle/expedition/bonus.hpp"
#include "voxel_tanks/battle/expedition/picks.hpp"

namespace vt::screens {
namespace {

constexpr Ticks picks_delay = ticks(1400ms);
constexpr Ticks last_results_delay = ticks(2400ms);
constexpr int one_build_slot_side = 34;
constexpr int two_builds_slot_side = 22;
constexpr int showcase_height = 48;

ResultNote best_shot_note(const ui::Texts& texts, const std::vector<replay::LevelReport>& route) {
    const auto best = std::ranges::max_element(route, {}, &replay::LevelReport::most_kills_of_a_shot);
    return {Symbol::skull, texts("expedition.best_shot", {{"level", best - route.begin() + 1}}),
            texts.counted("expedition.kills", best->most_kills_of_a_shot)};
}

Element builds_of_players(scene::Sprites& sprites, const battle::State& state) {
    const int side = state.loadouts.size() > 1 ? two_builds_slot_side : one_build_slot_side;
    const Element builds = column(Gap::tiny, each(state.loadouts, [&](const battle::Loadout& loadout) {
                                      return build_slots(sprites, loadout.build, side);
                                  }));
    return builds.width(builds.horizontal().size).height(builds.vertical().size);
}

}

ExpeditionScreen::ExpeditionScreen(Context& context, const game::GameOptions& chosen)
    : BattleScreen(context, chosen),
      game_(services(), input(), outputs(), new_expedition(chosen, services())) {
    open(!chosen.autoplay);
}

ExpeditionScreen::ExpeditionScreen(Context& context, const replay::Save<replay::ExpeditionMatch>& resumed)
    : BattleScreen(context, resumed),
      game_(services(), input(), outputs(), replay::ExpeditionSession(resumed)) {
    open(true);
}

Results ExpeditionScreen::results() const {
    constexpr auto endings =
        one_for_each<battle::Outcome>(Ending::finished, Ending::won, Ending::lost, Ending::lost);
    const bool is_victory = is_expedition_won(state());
    const battle::Tier next_tier = tier_after(session().setup().tier);
    const bool opens_tier =
        is_victory && !summary().practice && next_tier > open_tier_before_ && next_tier <= battle::last_tier;
    const Elements showcase{route_panel(services().sprites, session()).height(showcase_height),
                            builds_of_players(services().sprites, state())};
    const int levels_won = state().level - (is_won(state().outcome) ? 0 : 1);
    const Tally progress = levels_won > 0
                               ? Tally{Symbol::flag, "results.levels", levels_won, "", state().score}
                               : Tally{Symbol::skull, "results.destroyed",
                                       enemy_count(state()) - enemies_left(state()), "", state().score};
    Results results{
        .ending = is_victory ? Ending::completed : endings[index_of(state().outcome)],
        .whole_run = {progress},
        .notes = {best_shot_note(services().texts, session().match().route())},
        .showcase = (ui::Canvas::for_menu(input().viewport).upright() ? column : row)(Gap::medium, showcase)};
    if (opens_tier)
        results.notes.push_back(
            {Symbol::trophy, text("expedition.tier_opened"), tier_text(services().texts, next_tier)});
    return results;
}

void ExpeditionScreen::pick(battle::TankId player, const battle::Pick& pick) {
    game_.pick(player, pick);
    if (awaits_picks(state())) save_progress();
}

void ExpeditionScreen::next_level() {
    game_.next_level();
    if (!game_.is_driven_by_bot()) game_.wait_for_first_move();
    save_progress();
}

battle::Build ExpeditionScreen::upgrades_held() const {
    battle::Build of_all_players;
    for (const battle::Loadout& loadout : state().loadouts)
        for (const battle::HeldUpgrade held : loadout.build)
            if (std::ranges::count(of_all_players, held) == 0) of_all_players.push_back(held);
    return of_all_players;
}

ScreenPointer ExpeditionScreen::outcome_screen() {
    return awaits_picks(state()) ? pick_screen(context(), *this) : results_screen(context(), *this);
}

Ticks ExpeditionScreen::results_delay() const {
    return awaits_picks(state()) ? picks_delay : last_results_delay;
}

ScreenPointer expedition_screen(Context& context, const game::GameOptions& options) {
    game::GameOptions settled = options;
    settled.tier = options.tier.value_or(context.services.profile.replays().highest_open_tier());
    return std::make_unique<ExpeditionScreen>(context, settled);
}

ScreenPointer resumed_screen(Context& context, const replay::Save<replay::ExpeditionMatch>& save) {
    return std::make_unique<ExpeditionScreen>(context, save);
}

}
