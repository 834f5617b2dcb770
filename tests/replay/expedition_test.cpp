#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/equipped_level.hpp"
#include "voxel_tanks/battle/expedition/bonus.hpp"
#include "voxel_tanks/battle/expedition/picks.hpp"
#include "voxel_tanks/replay/expedition_progress.hpp"

namespace vt::test::replay_tests {

using namespace battle;
using ai::BotKind;
using ai::PickPolicy;

namespace {

constexpr int most_shells_of_a_player = 200;
constexpr int most_duds_of_a_player = 5;
constexpr Ticks longest_chain_of_a_shot = 8s;

Build any_six_upgrades(Random& random) {
    auto deck = every<Upgrade>();
    random.shuffle(deck);
    Build build;
    for (const Upgrade upgrade : std::span(deck).first(most_upgrades))
        build.push_back({upgrade, 1 + random.below(highest_rank)});
    std::ranges::sort(build, {}, &HeldUpgrade::kind);
    return build;
}

struct Extremes {
    std::ptrdiff_t shells = 0;
    std::ptrdiff_t duds = 0;
    Ticks chain{};
};

Extremes extremes_of(EquippedLevel& level) {
    Extremes most;
    std::map<int, Ticks> first_seen;
    while (level.goes_on()) {
        level.tick();
        const State& state = level.state();
        most.shells = std::max(most.shells, std::ranges::count(state.shells, TankId{}, &Shell::owner));
        most.duds = std::max(most.duds, std::ssize(state.loadouts[0].duds));
        for (const Shell& shell : state.shells)
            if (shell.owner == TankId{})
                most.chain =
                    std::max(most.chain,
                             state.now - first_seen.try_emplace(shell.shot_number, state.now).first->second);
    }
    return most;
}

std::vector<Map> maps_met_with(PickPolicy picks, Seed seed, int levels) {
    std::vector<Map> maps;
    replay::simulate(setup_for(first_tier, seed), {BotKind::expert, picks}, levels,
                     {.recording = [&](const replay::AnyRecording& game) {
                         maps = std::get<replay::Recording<replay::ExpeditionMatch>>(game).maps;
                     }});
    return maps;
}

}

TEST_CASE("with any six upgrades a level ends, every chain ends, and shells and mines stay in bounds") {
    const Seed seed = GENERATE(range<Seed>(1, 21));
    Random random(seed);
    const Build build = any_six_upgrades(random);
    EquippedLevel level(setup_for(first_tier, seed), 2 + random.below(expedition_levels - 1), build);
    const Extremes most = extremes_of(level);
    CAPTURE(seed);
    CHECK(level.state().outcome != Outcome::undecided);
    CHECK(most.shells <= most_shells_of_a_player);
    CHECK(most.duds <= most_duds_of_a_player);
    CHECK(most.chain <= longest_chain_of_a_shot);
}

TEST_CASE("a seed gives the same maps and enemies whatever is picked") {
    constexpr int levels = 3;
    const std::vector<Map> maps = maps_met_with(PickPolicy::best, 4, levels);
    REQUIRE(std::ssize(maps) == levels);
    CHECK(maps == maps_met_with(PickPolicy::none, 4, levels));
    CHECK(maps == maps_met_with(PickPolicy::random, 4, levels));
    CHECK(maps != maps_met_with(PickPolicy::best, 5, levels));
}

TEST_CASE("an expedition has a boss on every fourth level, and three objectives beside destroying") {
    const ExpeditionSetup setup = setup_for(first_tier, GENERATE(range<Seed>(1, 9)));
    std::set<TankKind> bosses;
    std::set<Objective> objectives;
    for (int level = 1; level <= expedition_levels; ++level) {
        const LevelPlan plan = plan_of_level(setup, expedition_rules(), level);
        CHECK(plan.boss.has_value() == (level % levels_in_act == 0));
        if (plan.boss) bosses.insert(*plan.boss);
        objectives.insert(plan.objective);
    }
    CHECK(bosses.size() == 3);
    CHECK(objectives.size() == 4);
}

TEST_CASE("lives come back in the first act and after a boss, and on the last tiers never") {
    const auto levels_that_give_a_life = [](Tier tier) {
        std::vector<int> levels;
        for (int level = 1; level < expedition_levels; ++level)
            if (lives_regained_after(setup_for(tier, Seed{1}), expedition_rules(), level) > 0)
                levels.push_back(level);
        return levels;
    };
    CHECK(levels_that_give_a_life(first_tier) == std::vector{1, 2, 3, 4, 8});
    CHECK(levels_that_give_a_life(Tier{4}).empty());
    CHECK(replay::ExpeditionSession(setup_for(last_tier, Seed{1})).state().tanks.front().lives == 2);
}

TEST_CASE("three different upgrades are offered, and never one that is held at its second rank") {
    Random random(GENERATE(range<Seed>(1, 31)));
    const Build build = any_six_upgrades(random);
    const std::vector<Upgrade> offers = draw_offers(expedition_rules(), build, random.below(1'000));
    CHECK(std::set(offers.begin(), offers.end()).size() == upgrades_offered);
    for (const Upgrade offer : offers) CHECK(rank_in(build, offer) < highest_rank);
}

TEST_CASE("an upgrade that the rules do not list is never offered") {
    Rules rules = expedition_rules();
    rules.upgrades.resize(std::size_t{upgrades_offered} * highest_rank);
    const std::vector<Upgrade> offers = draw_offers(rules, {}, GENERATE(range<Seed>(1, 4)));
    CHECK(std::set(offers.begin(), offers.end()) ==
          std::set{Upgrade::pierce, Upgrade::lob, Upgrade::ricochet});
}

TEST_CASE("a seventh upgrade takes the place of one that is held, and a second rank takes none") {
    using enum Upgrade;
    const Loadout full{{{pierce}, {lob}, {twin}, {tar}, {fuse}, {plough}}, {dud, twin, parry}};
    CHECK_FALSE(can_pick(full, {dud}));
    CHECK_FALSE(can_pick(full, {dud, magnet}));
    CHECK_FALSE(can_pick(full, {magnet, lob}));
    CHECK_FALSE(can_pick(full, {twin, lob}));
    REQUIRE(can_pick(full, {dud, lob}));
    CHECK(build_after(full.build, {dud, lob}) == Build{{pierce}, {twin}, {dud}, {tar}, {fuse}, {plough}});
    REQUIRE(can_pick(full, {twin}));
    CHECK(build_after(full.build, {twin}) == Build{{pierce}, {lob}, {twin, 2}, {tar}, {fuse}, {plough}});
}

TEST_CASE("the last level ends in a victory, with nothing more to pick") {
    EquippedLevel level(setup_for(first_tier, Seed{2}), expedition_levels, {{Upgrade::plating, 2}});
    REQUIRE(is_expedition_won(level.play_out()));
    CHECK(level.session().match().claim().victory);
    CHECK_FALSE(level.session().match().is_playing());
    CHECK_FALSE(level.session().match().awaits_next_map());
}

TEST_CASE("a level's bonus grows in step with its number") {
    State state = EquippedLevel(setup_for(first_tier, Seed{1}), 2, {}).state();
    const Score second = level_bonus(state, expedition_rules()).total();
    state.level = 6;
    CHECK(second > 0);
    CHECK(level_bonus(state, expedition_rules()).total() == 3 * second);
}

TEST_CASE("only a victory that is trusted opens the next tier") {
    const auto [victory, is_trusted, open] = GENERATE(table<bool, bool, Tier>(
        {{true, true, Tier{3}}, {true, false, first_tier}, {false, true, first_tier}}));
    replay::HighScores scores;
    scores.enter({.leaderboard = {.mode = Mode::expedition, .tier = Tier{2}},
                  .score = 1,
                  .run = {.victory = victory}});
    CHECK(highest_open_tier(scores, [trusted = is_trusted](const replay::ScoreRow&) { return trusted; }) ==
          open);
}

TEST_CASE("accuracy and a level without a death earn more") {
    State state = EquippedLevel(setup_for(first_tier, Seed{1}), 2, {}).state();
    state.tanks[0].shots_fired = 10;
    state.loadouts[0].tally.shots_that_hit = 5;
    const Score middling = level_bonus(state, expedition_rules()).total();
    state.loadouts[0].tally.shots_that_hit = 10;
    const Score accurate = level_bonus(state, expedition_rules()).total();
    state.loadouts[0].tally.lives_lost = 1;
    CHECK(accurate > middling);
    CHECK(level_bonus(state, expedition_rules()).total() < accurate);
}

}
