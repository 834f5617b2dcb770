#include "siege_game.hpp"

namespace vt::test::siege_tests {
namespace {

struct BossFight : SiegeGame {
    void meet(Trait trait) {
        while (traits_in_era(state, rules, 0).front() != trait) ++state.seed;
        start_wave(6);
    }

    std::ptrdiff_t minions() const {
        return std::ranges::count(site_events<defense::AttackerSpawned>(), AttackerKind::minion,
                                  &defense::AttackerSpawned::attacker_kind);
    }
};

}

TEST_CASE_METHOD(SiegeGame, "a normal wave of a siege is 70% the current tier and 30% the one before") {
    const int wave = GENERATE(2, 9, 17, 29);
    start_wave(wave);
    const std::vector<defense::Spawn>& spawns = state.site.spawns;
    const int tier = wave - wave / 6;
    const auto current = std::ranges::count(spawns, tier, &defense::Spawn::tier);
    CHECK(current == (std::ssize(spawns) * 70 + 50) / 100);
    CHECK(std::ranges::count(spawns, tier - 1, &defense::Spawn::tier) == std::ssize(spawns) - current);
}

TEST_CASE_METHOD(SiegeGame, "every sixth wave of a siege has a sixth as many bosses, with guards") {
    const int wave = GENERATE(6, 12, 18, 24, 30);
    start_wave(wave);
    CHECK(std::ranges::count(state.site.spawns, AttackerKind::boss, &defense::Spawn::attacker_kind) ==
          wave / 6);
    CHECK(std::ranges::count(state.site.spawns, AttackerKind::minion, &defense::Spawn::attacker_kind) ==
          4 * wave / 6);
    for (int earlier = wave - 5; earlier < wave; ++earlier)
        CHECK(state.site.spawns.front().health > spawn_groups_of(rules.site, earlier).front().health);
}

TEST_CASE_METHOD(SiegeGame, "gold in a siege comes from each kill and from the cleared wave") {
    const Gold before = built().gold;
    start_wave(1);
    clear_wave();
    Gold earned = site_events<defense::WaveCleared>().at(0).bonus;
    CHECK(earned > 0);
    for (const defense::AttackerKilled& killed : site_events<defense::AttackerKilled>()) {
        CHECK(killed.spawn.bounty > 0);
        earned += killed.spawn.bounty;
    }
    CHECK(built().gold == before + earned);
}

TEST_CASE_METHOD(SiegeGame, "the thirtieth wave ends in a victory, with no pact after it") {
    start_wave(last_wave);
    clear_wave();
    CHECK(state.won);
    CHECK(state.pact_offers.empty());
    CHECK(events_of<Victory>(events).at(0).score == state.score);
    CHECK(refusal(defense::StartWave{}) == Refusal::game_over);
}

TEST_CASE_METHOD(BossFight, "a boss pays for its trait in health") {
    const Trait trait = GENERATE(from_range(every<Trait>()));
    meet(trait);
    CHECK(attacker().health < spawn_groups_of(rules.site, 6).front().health);
}

TEST_CASE_METHOD(BossFight, "a silencer keeps the nearest tower from firing and lending") {
    put(side_pad, TowerKind::frost);
    meet(Trait::silencer);
    attacker().travelled = 8 * defense::cell_length;
    wait(1s);
    events.clear();
    wait(2s);
    CHECK(site_events<defense::TowerFired>().empty());
    CHECK_FALSE(can_lend(tower(side_pad)));
}

TEST_CASE_METHOD(BossFight, "a healer heals its guards") {
    meet(Trait::healer);
    attacker(1).health = 1;
    wait(4s);
    CHECK(damage_taken(1) == 0);
}

TEST_CASE_METHOD(BossFight, "a splitter leaves two minions where it falls") {
    meet(Trait::splitter);
    wait(3s);
    attacker().health = 0;
    tick();
    CHECK(minions() == 4 + 2);
    CHECK(state.site.attackers.size() == 4 + 2);
}

TEST_CASE_METHOD(BossFight, "a carrier drops two minions every five seconds") {
    meet(Trait::carrier);
    wait(11s);
    CHECK(minions() == 4 + 2 * 2);
}

TEST_CASE_METHOD(BossFight, "a berserker speeds up as its guards die") {
    meet(Trait::berserker);
    wait(2s);
    const Length guarded = attacker().speed;
    attacker(1).health = attacker(2).health = 0;
    wait(1s);
    CHECK(attacker().speed == guarded * 120 / 100);
}

TEST_CASE_METHOD(BossFight, "a gunner's shell wrecks a tank that stays, and leaves the time to drive clear") {
    const bool dodges = GENERATE(false, true);
    meet(Trait::gunner);
    while (state.field.lobs.empty()) tick();
    wait(rules.field.missions.reaction_time);
    if (dodges) tick({Steer{battle::drive(Direction::right)}});
    while (!state.field.lobs.empty()) tick();
    CHECK(state.tank().alive == dodges);
}

}
