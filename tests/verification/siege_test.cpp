#include <functional>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::test::verification_tests {
namespace {

using SiegeRecording = replay::Recording<replay::SiegeMatch>;
using SiegeSave = replay::Save<replay::SiegeMatch>;

SiegePlayer in_third_wave() {
    SiegePlayer player({.seed = 4});
    player.play_until(
        [](const siege::State& state) { return state.site.wave == 3 && !state.charges.empty(); });
    return player;
}

bool is_refused(const SiegeSave& game) {
    try {
        return verification::verify(formats::parse_save(formats::save_text(game))).fault.has_value();
    } catch (const BadInput&) {
        return true;
    }
}

}

TEST_CASE("the pinned siege verifies, and is a victory") {
    const auto recording = std::get<SiegeRecording>(
        formats::parse_replay(contents_of(project_path("tests/fixtures/siege/victory.json"))));
    const verification::Verification found = verification::verify(recording);
    CAPTURE(found.explanation);
    CHECK_FALSE(found.fault);
    CHECK(recording.claim.run.victory);
}

TEST_CASE("a siege with edited gold, shop, pacts, charge, tank, rules or victory does not verify") {
    using Forgery = std::function<void(SiegeSave&)>;
    static const SiegeSave honest = in_third_wave().save();
    REQUIRE_FALSE(is_refused(honest));
    const Forgery forge = GENERATE(
        as<Forgery>{}, [](auto& game) { game.snapshot.state.site.build_state.gold += 1; },
        [](auto& game) { game.snapshot.state.site.build_state.offers.front().level = 5; },
        [](auto& game) { game.snapshot.state.site.build_state.offers.clear(); },
        [](auto& game) { game.snapshot.state.pacts.push_back(siege::Pact::market); },
        [](auto& game) { game.snapshot.state.charges.front().weapon.damage += 1; },
        [](auto& game) { game.snapshot.state.charges.front().lenders.push_back(defense::PadId{31}); },
        [](auto& game) { game.snapshot.state.field.tanks.push_back({}); },
        [](auto& game) { game.recording.rules.charge.lent += one_tick; },
        [](auto& game) { game.recording.rules.site.branching.reset(); },
        [](auto& game) { game.recording.claim.run.victory = true; });
    SiegeSave forged = honest;
    forge(forged);
    CHECK(is_refused(forged));
}

TEST_CASE("a siege that is saved before a pact is chosen goes on as if it had never stopped") {
    SiegePlayer player({.seed = 4});
    player.play_until([](const siege::State& state) { return !state.pact_offers.empty(); });
    SiegePlayer resumed(formats::parse_save(formats::save_text(player.save())));
    const auto starts_wave = [](const siege::State& state) { return state.is_in_wave(); };
    CHECK(resumed.play_until(starts_wave).session().state() ==
          player.play_until(starts_wave).session().state());
    CHECK(resumed.session().state().pacts.size() == 1);
}

}
