#include <map>
#include <numeric>

#include "staging.hpp"
#include "support/catch.hpp"

using namespace vt;
using namespace vt::scene;
using namespace vt::test;

TEST_CASE("a tower looks different at every level") {
    Sprites sprites(art());
    const DefenseArt defense_art(sprites);
    for (const defense::TowerKind kind : every<defense::TowerKind>()) {
        std::set<std::vector<Picture>> looks;
        for (int level = 1; level <= defense::Rules{}.highest_level; ++level) {
            const TowerSprites tower = defense_art.of({kind, level}, 0);
            std::vector<Picture> parts{tower.plinth.picture, tower.turret.picture};
            for (const Spire& spire : defense_art.spires_of({kind, level}))
                parts.push_back(spire.sprite->picture);
            CAPTURE(name_of(kind), level);
            CHECK(looks.insert(parts).second);
        }
    }
}

TEST_CASE("without colour, every breed has another outline in each era") {
    Sprites sprites(art());
    const DefenseArt defense_art(sprites);
    for (const defense::Breed breed : every<defense::Breed>()) {
        std::vector<Bitmap> seen;
        for (const Era era : every<Era>()) {
            const int tier = 1 + static_cast<int>(era) * defense::tiers_per_era;
            const Bitmap outline = centred(defense_art.of(breed, tier, 0), 160);
            CAPTURE(name_of(breed), name_of(era));
            for (const Bitmap& other : seen)
                CHECK(outline_difference(outline, other) >= 4 * voxel::top_pixels * voxel::top_pixels);
            seen.push_back(outline);
        }
    }
}

TEST_CASE("a crowd is drawn as platoons that keep apart and leave nobody out") {
    StagedDefense staged(GENERATE(3, 76, 120, 703));
    staged.arm_every_pad(1);
    staged.play({defense::StartWave{}}, one_tick);
    for (int look = 0; look < 40; ++look) {
        staged.play({}, Ticks{15});
        const auto platoons =
            staged.scene.formation.platoons_of(staged.state, staged.rules, staged.scene.art);
        CHECK(std::transform_reduce(platoons.begin(), platoons.end(), 0, std::plus{},
                                    std::mem_fn(&Platoon::count)) == std::ssize(staged.state.attackers));
        const auto pile_up = [&](const Platoon& one, const Platoon& next) {
            const defense::Breed breed = one.leader->recruit.breed;
            return breed == next.leader->recruit.breed && one.aside == next.aside &&
                   in_voxels(std::abs(one.leader->travelled - next.leader->travelled)) <
                       0.75F * real(staged.scene.art.model_of(breed).depth());
        };
        CHECK((std::ranges::adjacent_find(platoons, pile_up) == platoons.end()));
    }
    CHECK_FALSE(staged.state.attackers.empty());
}

TEST_CASE("the base smokes once it is damaged, and falls when the game is lost") {
    StagedDefense staged(1);
    staged.play({}, 1s);
    CHECK(staged.scene.effects.clouds.empty());
    staged.state.lives = 1;
    staged.play({}, 1s);
    CHECK_FALSE(staged.scene.effects.clouds.empty());
    const auto shows_ruin = [&] {
        return std::ranges::count(all_in<ui::Image>(staged.picture()), staged.scene.art.base(true).picture,
                                  &ui::Image::picture) > 0;
    };
    CHECK_FALSE(shows_ruin());
    staged.state.phase = defense::Phase::lost;
    CHECK(shows_ruin());
}
