#include <map>
#include <numeric>

#include "frame_recorder.hpp"
#include "support/catch.hpp"

namespace vt::test::scene_tests {

using namespace scene;

TEST_CASE("a tower's outline grows at each of its first nine levels, and it stays within its pad") {
    Sprites sprites(art());
    const DefenseArt defense_art(sprites);
    const auto voxels_in = [](const StyledModel& part) {
        int count = 0;
        part.model.for_each_voxel([&](auto...) { ++count; });
        return count;
    };
    for (const defense::TowerKind kind : every<defense::TowerKind>()) {
        int bulk = 0;
        for (int level = 1; level <= defense::Rules{}.highest_level; ++level) {
            CAPTURE(name_of(kind), level);
            const auto [plinth, turret, spire] = defense_art.of(defense::Tower{kind, level}, 0);
            const int grown = voxels_in(plinth) + voxels_in(turret) + (spire ? voxels_in(*spire) : 0);
            CHECK(grown >= std::exchange(bulk, grown) + (level <= 9 ? 1 : 0));
            CHECK(real(std::max(plinth.model.width(), turret.model.depth())) <=
                  in_voxels(defense::cell_length));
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
                       0.75F *
                           real(fixture.scene.art.model_of(attacker_kind, one.leader->spawn.tier).depth());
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
    const Pixel base =
        camera_with(small_tile).project(position_of(centre_of(fixture.state.road.cells.back().cell), 8));
    FrameRecorder recorder;
    fixture.scene.effects.puffs.clear();
    const auto colour_of_base = [&] {
        return recorder.render(fixture.picture(small_tile)).at(base.x, base.y);
    };
    const Colour standing = colour_of_base();
    fixture.state.phase = defense::Phase::lost;
    CHECK(colour_of_base() != standing);
}

TEST_CASE("the landscape changes with the era, and the ground is never bare meanwhile") {
    DefenseSceneFixture fixture(6);
    const std::size_t pictures = all_in<ui::Image>(fixture.picture(small_tile)).size();
    CHECK(fixture.scene.site.field().landscape().biome == Biome::meadow);
    fixture.state.wave = 7;
    ui::DrawList list;
    draw(list, fixture.scene, fixture.state, {}, FrameRecorder::view, camera_with(small_tile), 0);
    CHECK(all_in<ui::Image>(list).size() == pictures);
    DefenseSceneFixture begun_there(7);
    CHECK(begun_there.scene.site.field().landscape().biome == Biome::desert);
    FrameRecorder recorder;
    const Bitmap expected = recorder.render(begun_there.picture(small_tile));
    CHECK((recorder.render(fixture.picture(small_tile)) == expected));
}

TEST_CASE("only bosses carry a count, however crowded the wave") {
    const int wave = GENERATE(701, 702);
    DefenseSceneFixture fixture(wave);
    fixture.play({defense::StartWave{}}, 8s);
    CHECK(text_in(fixture.picture(small_tile)).empty() != defense::is_boss_wave(fixture.rules, wave));
}

}
