#include "voxel_tanks/scene/common/emitters.hpp"

#include "scene_fixtures.hpp"
#include "support/catch.hpp"

namespace vt::test::scene_tests {

using namespace scene;

namespace {

Effects emitted(const Emitter& emitter, const EffectParameters& parameters) {
    Effects effects;
    emit(effects, {emitter}, parameters);
    return effects;
}

bool is_at(Vec3 position, Vec3 expected) {
    const Vec3 gap = position - expected;
    return std::hypot(gap.x, gap.y, gap.z) < 0.001F;
}

bool is_showing(const Effects& effects) {
    return !effects.particles.empty() || !effects.puffs.empty() || !effects.flashes.empty() ||
           !effects.shockwaves.empty() || !effects.floating_texts.empty() || effects.shake > 0;
}

}

TEST_CASE("every preset shows something, and is over within eight seconds") {
    const voxel::Model model = assembled_tank(art(), TankKind::player, Paint::cyan);
    for (const EffectId id : every<EffectId>()) {
        CAPTURE(name_of(id));
        Effects effects;
        emit(effects, effect_presets()[id], {.model = &model, .text = "+1"});
        CHECK(is_showing(effects));
        for (Ticks left = 8s; running(left); count_down(left)) advance(effects);
        CHECK_FALSE(is_showing(effects));
    }
}

TEST_CASE("offsets and velocities turn with the effect") {
    const Particle particle =
        emitted({.offset = {.right = {1}, .forward = {4}, .up = {2}}, .velocity = {.forward = {-3}}},
                {.at = {10, 20}, .turns = turns_of(Direction::right)})
            .particles.at(0);
    CHECK(is_at(particle.at, {14, 21, 2}));
    CHECK(is_at(particle.velocity, {-3, 0}));
}

TEST_CASE("the scale adds to the count and the ring, unless the emitter fixes its own") {
    Emitter emitter{.per_scale = {.count = {1}, .ring = {2}}, .outward = {0.5F}};
    const std::vector<Particle> particles = emitted(emitter, {.scale = 3}).particles;
    REQUIRE(particles.size() == 4);
    CHECK(is_at(particles[1].at, {6, 0}));
    CHECK(is_at(particles[1].velocity, {3, 0}));
    emitter.fixed_scale = 1.0F;
    CHECK(emitted(emitter, {.scale = 3}).particles.size() == 2);
}

TEST_CASE("each particle draws its own value from a range") {
    const auto [smallest, largest] = std::ranges::minmax(
        emitted({.amounts = {.count = {100}, .size = {2, 3}}}, {}).particles, {}, &Particle::size);
    CHECK((smallest.size >= 2 && smallest.size < 2.2F));
    CHECK((largest.size > 2.8F && largest.size <= 3));
}

TEST_CASE("an emitter without a colour of its own inherits the effect's") {
    const EffectParameters red{.colour = rgb(0xff0000)};
    CHECK(emitted({.colour = std::nullopt}, red).particles.at(0).colour == red.colour);
    CHECK(emitted({.colour = black}, red).particles.at(0).colour == black);
}

TEST_CASE("an emitter with an interval skips the ticks between") {
    CHECK(is_showing(emitted({.interval = Ticks{3}}, {.clock = Ticks{6}})));
    CHECK_FALSE(is_showing(emitted({.interval = Ticks{3}}, {.clock = Ticks{7}})));
}

TEST_CASE("smoke clears twice as fast in a crowd") {
    const auto [count, ticks_to_clear] = GENERATE(table<float, int>({{10, 40}, {400, 20}}));
    Effects effects = emitted({.kind = EmitterKind::smoke, .amounts = {.count = {count}}, .life = {40}}, {});
    int waited = 0;
    for (; is_showing(effects); ++waited) advance(effects);
    CHECK(waited == ticks_to_clear);
}

TEST_CASE("shards are the top voxels of the model, in their colours") {
    const voxel::Model model = voxel::parse_model("a #ff0000\nb #00ff00\nlayer\na\nlayer\nb");
    const Emitter emitter{.kind = EmitterKind::shards, .amounts = {.count = {100}}};
    const std::vector<Particle> shards = emitted(emitter, {.model = &model}).particles;
    REQUIRE(shards.size() == 1);
    CHECK(shards[0].colour == rgb(0x00ff00));
    CHECK_FALSE(is_showing(emitted(emitter, {})));
}

TEST_CASE("nothing is drawn before its delay has passed") {
    using enum EmitterKind;
    const EmitterKind kind = GENERATE(debris, sparks, smoke, flash, shockwave, text);
    BattleSceneFixture fixture({"P"});
    const auto drawings_added = [&] {
        const std::size_t with_effect = fixture.picture().size();
        Effects effects = std::exchange(fixture.scene.effects, {.random = Random(1)});
        const std::size_t without = fixture.picture().size();
        fixture.scene.effects = std::move(effects);
        return with_effect - without;
    };
    emit(fixture.scene.effects, {{.kind = kind, .life = {20}, .delay = {1}}},
         {.at = {100, 100}, .text = "+1"});
    CHECK(drawings_added() == 0);
    advance(fixture.scene.effects);
    CHECK(drawings_added() > 0);
}

}
