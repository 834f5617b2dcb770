#include "support/catch.hpp"
#include "support/drawn_battle.hpp"
#include "voxel_tanks/battle/expedition/expedition.hpp"
#include "voxel_tanks/battle/upgrades/shot_preview.hpp"

namespace vt::test::battle_tests {

using namespace battles;
using enum Direction;

namespace {

constexpr Tile gunner_spot{16, 28};

Rules quiet_expedition_rules() {
    Rules rules = expedition_rules();
    rules.countdown = Ticks::zero();
    rules.first_crate = 1h;
    return rules;
}

class FiringRange : public DrawnBattle {
public:
    FiringRange(Build build, const std::vector<Tile>& targets)
        : DrawnBattle({"P"}, quiet_expedition_rules()) {
        player().position = hull_centre(gunner_spot);
        state.loadouts.push_back({std::move(build)});
        for (const Tile spot : targets) add(TankKind::patrol, spot);
    }

    FiringRange& wall(Terrain kind, Tile corner, int width, int height = 1) {
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x) state.field.terrain[{corner.x + x, corner.y + y}] = kind;
        return *this;
    }

    Tank& target(int number = 0) { return enemy(2 + number); }

    void target_fires(Direction direction) {
        target().facing = direction;
        enemy_fires(direction, 2);
    }

    std::ptrdiff_t kills() const {
        return std::ranges::count(all<TankDestroyed>(), TankId{}, &TankDestroyed::by);
    }

    std::ptrdiff_t kills_of_a_shot() {
        fire_and_wait(up);
        return kills();
    }
};

Build only(Upgrade upgrade, int rank) {
    return rank == 0 ? Build{} : Build{{upgrade, rank}};
}

struct Staging {
    Upgrade upgrade;
    std::vector<Tile> targets;
    std::vector<Tile> stones;
    std::array<int, highest_rank + 1> kills_by_rank;
};

std::vector<Staging> stagings() {
    using enum Upgrade;
    return {{pierce, {{16, 22}, {16, 18}, {16, 14}, {16, 10}, {16, 6}}, {}, {1, 4, 5}},
            {lob, {{16, 14}}, {{16, 22}}, {0, 1, 1}},
            {lob, {{16, 8}}, {{16, 22}, {16, 15}}, {0, 0, 1}},
            {ricochet, {{24, 16}}, {{16, 15}}, {0, 1, 1}},
            {ricochet, {{8, 16}}, {{16, 15}}, {0, 1, 1}},
            {fork, {{12, 16}, {28, 16}}, {{16, 15}}, {0, 1, 2}},
            {twin, {{14, 22}, {16, 22}, {18, 22}}, {}, {1, 2, 3}},
            {twin, {{14, 16}, {18, 16}}, {}, {0, 0, 2}},
            {tail_gun, {{16, 33}, {6, 28}, {26, 28}}, {}, {0, 1, 3}},
            {cook_off, {{16, 16}, {19, 16}, {11, 16}}, {}, {1, 2, 3}}};
}

FiringRange staged(const Staging& staging, int rank) {
    FiringRange range(only(staging.upgrade, rank), staging.targets);
    for (const Tile stone : staging.stones) range.wall(Terrain::solid, stone, 2);
    return range;
}

}

TEST_CASE("an upgrade buys more kills from one shot, and its second rank more again") {
    const Staging staging = GENERATE(from_range(stagings()));
    const int rank = GENERATE(0, 1, 2);
    CAPTURE(name_of(staging.upgrade), rank);
    CHECK(staged(staging, rank).kills_of_a_shot() == staging.kills_by_rank.at(rank));
}

TEST_CASE("the preview of a shot foretells its kills") {
    const Staging staging = GENERATE(from_range(stagings()));
    const FiringRange range = staged(staging, highest_rank);
    const ShotPreview preview = preview_shot(range.state, range.rules, TankId{}, range.rules.reload);
    CAPTURE(name_of(staging.upgrade));
    CHECK(std::ranges::count_if(preview.events, [](const Event& event) {
              return std::holds_alternative<TankDestroyed>(event);
          }) == staging.kills_by_rank.back());
}

TEST_CASE("each further kill of one shot is worth more") {
    FiringRange range(only(Upgrade::pierce, 2), {{16, 22}, {16, 18}, {16, 14}});
    REQUIRE(range.kills_of_a_shot() == 3);
    const std::vector<TankDestroyed> wrecks = range.all<TankDestroyed>();
    CHECK(wrecks[0].reward < wrecks[1].reward);
    CHECK(wrecks[1].reward < wrecks[2].reward);
    CHECK(range.state.loadouts[0].tally.most_kills_of_a_shot == 3);
}

TEST_CASE("Pierce goes through a Bulwark's plate, and its second rank through brick") {
    const int rank = GENERATE(0, 1, 2);
    FiringRange plated(only(Upgrade::pierce, rank), {});
    plated.add(TankKind::bulwark, {16, 20}).facing = down;
    CHECK(plated.kills_of_a_shot() == (rank >= 1 ? 1 : 0));

    FiringRange walled(only(Upgrade::pierce, rank), {{16, 14}});
    CHECK(walled.wall(Terrain::breakable, {14, 20}, 6, 2).kills_of_a_shot() == (rank == 2 ? 1 : 0));
}

TEST_CASE("Breaker fells brick at one hit, and throws it at what stands behind") {
    const int rank = GENERATE(0, 1);
    FiringRange range(only(Upgrade::breaker, rank), {{14, 15}, {18, 15}});
    range.wall(Terrain::breakable, {12, 20}, 10);
    CHECK(range.kills_of_a_shot() == 2 * rank);
    CHECK((range.terrain({16, 20}) == Terrain::open) == (rank == 1));
}

TEST_CASE("a Dud waits where a shell missed, spares its owner and destroys an enemy") {
    FiringRange range(only(Upgrade::dud, 1), {{26, 21}});
    range.wall(Terrain::solid, {16, 20}, 2);
    REQUIRE(range.kills_of_a_shot() == 0);
    range.hold(up, 2s);
    range.hold(down, 2s);
    REQUIRE(range.state.loadouts[0].duds.size() == 1);
    range.commands[2] = drive(left);
    range.wait(6s);
    CHECK(range.kills() == 1);
    CHECK(range.player().lives == range.rules.lives);
    CHECK(range.state.loadouts[0].duds.empty());
}

TEST_CASE("Rampart answers a miss with brick that stops the nearest enemy's shell") {
    const int rank = GENERATE(0, 1);
    FiringRange range(only(Upgrade::rampart, rank), {{6, 28}});
    range.fire_and_wait(up);
    range.target_fires(right);
    range.wait(1s);
    CHECK(range.player().lives == range.rules.lives - 1 + rank);
}

TEST_CASE("the owner of a Rampart fires through it") {
    FiringRange range(only(Upgrade::rampart, 1), {{6, 28}});
    range.fire_and_wait(up);
    range.fire_and_wait(left);
    CHECK(range.kills() == 1);
}

TEST_CASE("Tar spills mud round an impact, and an enemy there sticks for a while") {
    FiringRange range(only(Upgrade::tar, 1), {{19, 16}});
    range.wall(Terrain::solid, {16, 15}, 2).fire_and_wait(up);
    CHECK(range.terrain({16, 17}) == Terrain::mud);
    range.commands[2] = drive(right);
    range.wait(1s);
    CHECK(range.target().tile() == Tile{19, 16});
    range.wait(5s);
    CHECK(range.target().tile().x > 19);
}

TEST_CASE("Magnet pulls an enemy into the lane of the next shot") {
    const int rank = GENERATE(0, 1);
    FiringRange range(only(Upgrade::magnet, rank), {{20, 17}});
    range.wall(Terrain::solid, {16, 15}, 2).fire_and_wait(up);
    CHECK(range.kills_of_a_shot() == rank);
}

TEST_CASE("Fuse bursts a shell on a fresh press, and not while the key is only held") {
    const bool presses_afresh = GENERATE(false, true);
    FiringRange range(only(Upgrade::fuse, 1), {{18, 12}});
    range.tick(shoot(up));
    const auto is_abreast = [&] {
        return !range.state.shells.empty() && range.state.shells[0].position.y <= range.target().position.y;
    };
    REQUIRE(range.wait_until(is_abreast, 1s, presses_afresh ? TankCommand{} : shoot(up)));
    range.repeat(shoot(up), ticks(100ms));
    CHECK(range.kills() == (presses_afresh ? 1 : 0));
}

TEST_CASE("Parry sends an enemy's shell back at it") {
    const int rank = GENERATE(0, 1);
    FiringRange range(only(Upgrade::parry, rank), {{16, 4}});
    range.target_fires(down);
    REQUIRE(range.wait_until([&] { return !range.state.shells.empty(); }, 1s));
    CHECK(range.kills_of_a_shot() == rank);
    CHECK(range.player().lives == range.rules.lives);
}

TEST_CASE("Patience makes the shell explosive only after a wait") {
    const Ticks waited = GENERATE(ticks(500ms), Ticks{1s});
    FiringRange range(only(Upgrade::patience, 1), {{18, 16}});
    range.wall(Terrain::solid, {16, 15}, 2).wait(waited);
    CHECK(range.kills_of_a_shot() == (waited == 1s ? 1 : 0));
}

TEST_CASE("Plough drives through brick and mud as on open ground, and its second rank through tanks") {
    FiringRange open_ground({}, {});
    open_ground.hold(up, 2s);
    FiringRange rough(only(Upgrade::plough, 1), {});
    rough.wall(Terrain::breakable, {14, 25}, 6).wall(Terrain::mud, {14, 20}, 6, 4).hold(up, 2s);
    CHECK(rough.player().position == open_ground.player().position);

    const int rank = GENERATE(1, 2);
    FiringRange blocked(only(Upgrade::plough, rank), {{16, 23}});
    blocked.hold(up, 2s);
    CHECK(blocked.kills() == rank - 1);
}

TEST_CASE("Plating costs a reload, and does not cover the back") {
    const Direction facing = GENERATE(up, down);
    FiringRange range(only(Upgrade::plating, 1), {{16, 18}});
    range.tick(face(facing));
    range.target_fires(down);
    range.wait(ticks(1200ms));
    CHECK(range.player().alive == (facing == up));
    CHECK(range.player().loaded() == (facing == down));
}

TEST_CASE("Plating stops as many shells from the front as its rank") {
    const int rank = GENERATE(0, 1, 2);
    FiringRange range(only(Upgrade::plating, rank), {{16, 18}});
    int shots = 0;
    for (; range.player().lives == range.rules.lives && shots < 5; ++shots) {
        range.target_fires(down);
        range.wait(3s);
    }
    CHECK(shots == rank + 1);
}

TEST_CASE("Ambush hides a tank that stands still, until it fires or an enemy comes close") {
    FiringRange range(only(Upgrade::ambush, 1), {{26, 28}});
    range.wait(1s);
    REQUIRE(running(range.player().hidden));
    SECTION("firing") {
        range.repeat(shoot(up), ticks(100ms));
    }
    SECTION("an enemy close by") {
        range.target().position = hull_centre({19, 28});
        range.tick();
    }
    CHECK_FALSE(running(range.player().hidden));
}

TEST_CASE("Fuse and Fork together shoot round a corner") {
    FiringRange range({{Upgrade::fork, 2}, {Upgrade::fuse}}, {{22, 12}});
    range.wall(Terrain::solid, {19, 15}, 8).tick(shoot(up));
    REQUIRE(range.wait_until(
        [&] {
            return !range.state.shells.empty() &&
                   range.state.shells[0].position.y <= range.target().position.y + tile_length / 2;
        },
        1s));
    range.tick(shoot(up));
    range.wait(1s);
    CHECK(range.kills() == 1);
}

TEST_CASE("Magnet drags a tank onto a Dud") {
    FiringRange range({{Upgrade::dud}, {Upgrade::magnet}}, {{21, 16}});
    CHECK(range.wall(Terrain::solid, {16, 15}, 2).kills_of_a_shot() == 1);
}

}
