#include <functional>

#include "support/catch.hpp"
#include "voxel_tanks/formats/schema/battle.hpp"
#include "voxel_tanks/formats/schema/defense.hpp"
#include "voxel_tanks/verification/difference.hpp"

namespace vt::test::verification_tests {

using namespace replay;
using namespace verification;

using namespace formats;

namespace {

template <Match M>
using RuleChanges = std::vector<std::function<void(typename M::Rules&)>>;

template <Match M>
M played_under(const typename M::Rules& rules, const typename M::Setup& setup, ai::BotKind skill,
               Ticks length) {
    M match = M::at_start(setup, rules, M::first_map(setup, rules));
    typename M::Opponents opponents(match, setup, rules);
    typename M::Bots bots({skill}, match, setup, rules);
    while (match.is_playing() && match.state.now < length) {
        std::vector<typename M::TimedCommand> commands;
        match.record_commands(bots.input(match, rules), commands);
        match.record_opponents(opponents.decide(match, rules), commands);
        match.step(rules, commands);
    }
    return match;
}

template <Match M>
void check_that_each_changes_a_game(const RuleChanges<M>& changes, typename M::Setup setup, ai::BotKind skill,
                                    Ticks length) {
    constexpr Seed most_games = 12;
    for (int index = 0; const auto& change : changes) {
        const typename M::Rules usual;
        typename M::Rules changed;
        change(changed);
        const auto plays_the_same = [&] {
            return !first_difference(played_under<M>(usual, setup, skill, length),
                                     played_under<M>(changed, setup, skill, length));
        };
        setup.seed = 0;
        while (setup.seed < most_games && plays_the_same()) ++setup.seed;
        CAPTURE(index++);
        CHECK(setup.seed < most_games);
    }
}

}

TEST_CASE("a battle follows its rules for mud, crates, respawns, enemies and maps") {
    using battle::Rules;
    check_that_each_changes_a_game<BattleMatch>(
        {[](Rules& rules) { rules.mud_slowdown = 5; }, [](Rules& rules) { rules.nearest_crate_drop = 20; },
         [](Rules& rules) { rules.farthest_crate_drop = 8; },
         [](Rules& rules) { rules.crate_reach = tiles(5); }, [](Rules& rules) { rules.blast_growth = 4; },
         [](Rules& rules) { rules.safe_respawn_distance = tiles(40); },
         [](Rules& rules) { rules.roster.pop_back(); },
         [](Rules& rules) { rules.tactics.crate_race_distance = 0; },
         [](Rules& rules) { rules.tactics.least_reaction_percent = 0; },
         [](Rules& rules) { rules.sideways_map_percent = 100; }},
        {.enemies = 8, .first_level = 5}, ai::BotKind::novice, 25s);
}

TEST_CASE("a defense follows its rules for the board, damage and waves") {
    using defense::Rules;
    check_that_each_changes_a_game<DefenseMatch>(
        {[](Rules& rules) { rules.board.shortest_road = 30; },
         [](Rules& rules) { rules.board.longest_road = 43; },
         [](Rules& rules) { rules.board.mud_stretches = 1; }, [](Rules& rules) { rules.board.pads = 20; },
         [](Rules& rules) { rules.board.open_pads = 5; }, [](Rules& rules) { rules.weaknesses.clear(); },
         [](Rules& rules) { rules.damage_growth_percent = 100; },
         [](Rules& rules) { rules.tiers.pop_back(); }, [](Rules& rules) { rules.guards.pop_back(); },
         [](Rules& rules) { rules.waves_per_extra_attacker = 1; }},
        {.first_wave = 6}, ai::BotKind::novice, 150s);
}

TEST_CASE("the lives that a cleared level gives back are a rule") {
    const battle::Rules rules{.lives = 9, .lives_regained = 3};
    const battle::Map map = BattleMatch::first_map({}, rules);
    BattleMatch match = BattleMatch::at_start({}, rules, map);
    match.state.tank(battle::first_player).lives = 1;
    match.start_next_level({}, rules, map);
    CHECK(match.lives() == 4);
}

TEST_CASE("the rounding of prices and the depth of undo are rules") {
    using namespace defense;
    const Rules rules{.clearing_price_step = 25, .undo_steps = 1};
    State state = new_game({}, rules, generate_board(1));
    step(state, rules, {Clear{PadId{27}}, Build{PadId{0}, TowerKind::cannon}});
    CHECK(state.build_state.clearing_price == 50);
    CHECK(state.undo_steps.size() == 1);
}

}
