#include <map>
#include <numeric>

#include "scene_fixtures.hpp"
#include "support/catch.hpp"

using namespace vt;
using namespace vt::scene;
using namespace vt::test;

TEST_CASE("a tower looks different at every level") {
    Sprites sprites(art());
    const DefenseArt defense_art(sprites);
    for (const defense::TowerKind kind : every<defense::TowerKind>()) {
        std::set<Picture> looks;
        for (int level = 1; level <= defense::Rules{}.highest_level; ++level) {
            CAPTURE(name_of(kind), level);
            CHECK(looks.insert(defense_art.portrait({kind, level})).second);
        }
    }
}

TEST_CASE("without colour, every kind of attacker has another outline in each era") {
    Sprites sprites(art());
    const DefenseArt defense_art(sprites);
    for (const defense::AttackerKind attacker_kind : every<defense::AttackerKind>()) {
        std::vector<Bitmap> seen;
        for (const Era era : every<Era>()) {
            const int tier = 1 + static_cast<int>(era) * defense::tiers_per_era({});
            const auto [model, style] = defense_art.of(attacker_kind, tier, 0);
            const Bitmap outline = centred(sprites.of(model, style, camera_with(24)), 160);
            CAPTURE(name_of(attacker_kind), name_of(era));
            for (const Bitmap& other : seen) CHECK(outline_difference(outline, other) >= 4 * 3 * 3);
            seen.push_back(outline);
        }
    }
}

TEST_CASE("a crowd is drawn as stacks that keep apart and leave nobody out") {
    DefenseSceneFixture fixture(GENERATE(3, 76, 120, 703));
    fixture.arm_every_pad(1);
    fixture.play({defense::StartWave{}}, one_tick);
    for (int sample = 0; sample < 40; ++sample) {
        fixture.play({}, Ticks{15});
        const auto stacks = fixture.scene.stacker.stacks_of(fixture.state, fixture.rules, fixture.scene.art);
        CHECK(std::transform_reduce(stacks.begin(), stacks.end(), 0, std::plus{},
                                    std::mem_fn(&AttackerStack::count)) ==
              std::ssize(fixture.state.attackers));
        const auto pile_up = [&](const AttackerStack& one, const AttackerStack& next) {
            const defense::AttackerKind attacker_kind = one.leader->spawn.attacker_kind;
            return attacker_kind == next.leader->spawn.attacker_kind && one.aside == next.aside &&
                   in_voxels(std::abs(one.leader->travelled - next.leader->travelled)) <
                       0.75F * real(fixture.scene.art.model_of(attacker_kind).depth());
        };
        CHECK((std::ranges::adjacent_find(stacks, pile_up) == stacks.end()));
    }
    CHECK_FALSE(fixture.state.attackers.empty());
}

TEST_CASE("the base smokes once it is damaged, and falls when the game is lost") {
    DefenseSceneFixture fixture(1);
    fixture.play({}, 1s);
    CHECK(fixture.scene.effects.puffs.empty());
    fixture.state.lives = 1;
    fixture.play({}, 1s);
    CHECK_FALSE(fixture.scene.effects.puffs.empty());
    const StyledModel ruin = fixture.scene.art.base(true);
    const auto shows_ruin = [&] {
        return std::ranges::count(all_in<ui::Image>(fixture.picture()),
                                  fixture.sprites.of(ruin.model, ruin.style, camera_with(30)).picture,
                                  &ui::Image::picture) > 0;
    };
    CHECK_FALSE(shows_ruin());
    fixture.state.phase = defense::Phase::lost;
    CHECK(shows_ruin());
}
