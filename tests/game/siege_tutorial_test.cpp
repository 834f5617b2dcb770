#include "voxel_tanks/game/siege/siege_tutorial.hpp"

#include "support/catch.hpp"
#include "voxel_tanks/replay/game_session.hpp"
#include "voxel_tanks/replay/siege_match.hpp"
#include "voxel_tanks/siege/charge.hpp"
#include "voxel_tanks/siege/step.hpp"

namespace vt::test::game_tests {

TEST_CASE("the first siege sends the tank to a line that attackers reach before the towers destroy them") {
    const Seed seed = GENERATE(range<Seed>(1, 21), 465'122'286, 626'788'779);
    CAPTURE(seed);
    const replay::SiegeSession session({seed});
    const siege::Rules& rules = session.rules();
    siege::State state = session.state();
    const auto lesson = [&] { return game::siege_lesson(state, rules.site, {}).value(); };
    for (std::uint8_t slot = 0; slot < siege::offers_dealt; ++slot)
        step(state, rules, {defense::Command{defense::Buy{defense::PadId{slot}, defense::OfferSlot{slot}}}});
    step(state, rules, {defense::Command{defense::StartWave{}}});

    state.tank().position = lesson().place.value_or(state.tank().position);
    for (const Direction facing : directions)
        if (lesson().step != game::LessonStep::fire) state.tank().facing = facing;
    REQUIRE(lesson().step == game::LessonStep::fire);

    const siege::LineOfFire line = siege::line_of_fire(state.tank());
    const auto is_in_line = [&](const defense::Attacker& attacker) {
        return line.distance_to(attacker.position) > 0 &&
               line.distance_beside(attacker.position) < rules.charge.hit_reach;
    };
    while (state.is_in_wave() && std::ranges::none_of(state.site.attackers, is_in_line))
        step(state, rules, {});
    CHECK(state.is_in_wave());
}

}
