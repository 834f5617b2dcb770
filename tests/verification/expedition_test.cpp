#include "support/catch.hpp"
#include "support/edits.hpp"
#include "support/folders.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/battle/expedition/picks.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::test::verification_tests {

using replay::ExpeditionMatch;

namespace {

using ExpeditionPlayer = ScriptedPlayer<ExpeditionMatch>;
using ExpeditionRecording = replay::Recording<ExpeditionMatch>;

ExpeditionPlayer in_second_level() {
    ExpeditionPlayer player(battle::setup_for(battle::first_tier, Seed{3}));
    player.play_until([](const battle::State& state) { return state.level == 2 && state.elapsed > 3s; });
    return player;
}

bool is_refused(const ExpeditionRecording& game) {
    try {
        return verification::verify(formats::parse_replay(formats::replay_text(game))).fault.has_value();
    } catch (const BadInput&) {
        return true;
    }
}

battle::Pick& first_pick_in(ExpeditionRecording& game) {
    return std::ranges::find_if(
               game.timed_commands,
               [](const replay::TimedTankCommand& timed) { return timed.command.pick.has_value(); })
        ->command.pick.value();
}

}

TEST_CASE("the pinned expedition of each edition verifies, and is a victory") {
    const std::string file = GENERATE("expedition/victory.json", "edition-2/expedition.json");
    const auto recording = std::get<ExpeditionRecording>(
        formats::parse_replay(contents_of(project_path("tests/fixtures/" + file))));
    const verification::Verification found = verification::verify(recording);
    CAPTURE(found.explanation);
    CHECK_FALSE(found.fault);
    CHECK(recording.claim.run.victory);
}

TEST_CASE("an expedition with an edited pick, list of upgrades, tier or day does not verify") {
    using Forgery = std::function<void(ExpeditionRecording&)>;
    static const ExpeditionRecording honest = in_second_level().recording();
    REQUIRE_FALSE(is_refused(honest));
    const Forgery forge = GENERATE(
        as<Forgery>{}, [](auto& game) { game.claim.run.upgrades.push_back(battle::Upgrade::ambush); },
        [](auto& game) { game.claim.run.victory = true; },
        [](auto& game) { first_pick_in(game).taken = stepped(*first_pick_in(game).taken, 1); },
        [](auto& game) { first_pick_in(game).taken.reset(); },
        [](auto& game) { game.setup.tier = battle::Tier{2}; },
        [](auto& game) { game.setup.day = Day{20'270'131}; },
        [](auto& game) { game.rules.upgrades.front().uses += 1; });
    ExpeditionRecording forged = honest;
    forge(forged);
    CHECK(is_refused(forged));
}

TEST_CASE("a save whose build was edited does not verify") {
    auto save = in_second_level().save();
    REQUIRE_FALSE(verification::verify(replay::AnySave(save)).fault);
    save.snapshot.state.loadouts[0].build.at(0).rank = battle::highest_rank;
    CHECK(verification::verify(replay::AnySave(save)).fault);
}

TEST_CASE("an expedition that is saved in the middle of a choice goes on as if it had never stopped") {
    ExpeditionPlayer player(battle::setup_for(battle::first_tier, Day{20'270'131}, 2));
    player.play_until([](const battle::State& state) { return awaits_picks(state); });
    const battle::Upgrade taken = player.session().state().loadouts[0].offers.at(1);
    player.session().step({battle::TankCommand{.pick = battle::Pick{taken}}});
    REQUIRE(awaits_picks(player.session().state()));

    const replay::AnySave reread = formats::parse_save(formats::save_text(player.save()));
    CHECK_FALSE(verification::verify(reread).fault);
    ExpeditionPlayer resumed(reread);
    player.play(10s);
    resumed.play(10s);
    CHECK(resumed.session().state() == player.session().state());
    CHECK(resumed.session().state().loadouts[0].build == battle::Build{{taken}});
    CHECK_FALSE(verification::verify(replay::AnyRecording(resumed.recording())).fault);
}

}
