#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/replay/playback.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::test::verification_tests {

using replay::CampaignMatch;

namespace {

replay::Recording<CampaignMatch> recording_in(const std::string& folder, int number) {
    return std::get<replay::Recording<CampaignMatch>>(formats::parse_replay(
        contents_of(project_path(fmt::format("tests/fixtures/{}/mission-{:02}.json", folder, number)))));
}

constexpr std::array redrawn_missions{5, 9, 22, 23};

replay::Recording<CampaignMatch> pinned_mission(int number) {
    return recording_in(std::ranges::count(redrawn_missions, number) > 0 ? "campaign/redrawn" : "campaign",
                        number);
}

}

TEST_CASE("every mission has a pinned replay that verifies and earns three stars") {
    for (const battle::MissionNumber mission : battle::all_missions) {
        const auto recording = pinned_mission(number_of(mission));
        const verification::Verification found = verification::verify(recording);
        CAPTURE(number_of(mission), found.explanation);
        CHECK_FALSE(found.fault);
        CHECK(recording.setup.number == mission);
        replay::Playback<CampaignMatch> playback(recording);
        while (!playback.is_over()) playback.advance();
        CHECK(stars_of(playback.match().state, recording.rules).count() == battle::most_stars);
    }
}

TEST_CASE("each mission with a Bulwark that drives has a replay with three stars in edition 2 as well") {
    const auto recording = recording_in("edition-2", GENERATE(5, 7, 8, 10, 16, 17, 21, 23));
    const verification::Verification found = verification::verify(recording);
    CAPTURE(number_of(recording.setup.number), found.explanation);
    CHECK_FALSE(found.fault);
    CHECK(recording.rules.edition == Edition{2});
    CHECK(stars_in_score(recording.rules, recording.claim.score) == battle::most_stars);
}

TEST_CASE("a mission that an edition changed verifies on that edition's drawing, and on no other") {
    const auto before = recording_in("edition-2", 5);
    const auto after = recording_in("edition-3", 5);
    CHECK_FALSE(verification::verify(after).fault);
    CHECK(stars_in_score(after.rules, after.claim.score) == battle::most_stars);
    for (auto [recording, other] : {std::pair{before, after}, std::pair{after, before}}) {
        recording.rules = other.rules;
        CHECK(verification::verify(recording).fault == verification::Fault::map);
    }
}

TEST_CASE("a replay that was recorded on another drawing of its mission does not verify") {
    const int number = GENERATE(from_range(redrawn_missions));
    CHECK(verification::verify(recording_in("campaign", number)).fault == verification::Fault::map);
}

TEST_CASE("a mission's replay with anything edited does not verify") {
    using verification::Fault;
    using Forgery = std::function<void(replay::Recording<CampaignMatch>&)>;
    const auto [forge, fault] = GENERATE(table<Forgery, Fault>(
        {{[](auto& game) { game.claim.score += 1; }, Fault::claim},
         {[](auto& game) { game.setup.number = battle::MissionNumber{2}; }, Fault::map},
         {[](auto& game) { game.maps.front().mission->terms.par.limit += 60; }, Fault::map},
         {[](auto& game) { game.maps.front().mission->enemies.pop_back(); }, Fault::map},
         {[](auto& game) { game.rules.tanks.back().hits = 2; }, Fault::rules},
         {[](auto& game) { game.rules.missions.stun += 1s; }, Fault::rules},
         {[](auto& game) { game.setup.custom_map = game.maps.front(); }, Fault::map},
         {[](auto& game) { game.metadata.bot.reset(); }, Fault::seal}}));
    auto recording = pinned_mission(5);
    forge(recording);
    CHECK(verification::verify(recording).fault == fault);
}

TEST_CASE("a mission that is saved as text and resumed goes on as if it had never stopped") {
    const battle::MissionNumber mission{GENERATE(6, 12, 18, 20, 23, 24)};
    ScriptedPlayer<CampaignMatch> player(battle::setup_for(mission, 5, 1 + number_of(mission) % 2));
    player.play(11s);
    const replay::AnySave reread = formats::parse_save(formats::save_text(player.save()));
    CHECK_FALSE(verification::verify(reread).fault);
    ScriptedPlayer<CampaignMatch> resumed(reread);
    for (Ticks played{}; played < 10s; played += one_tick) {
        player.session().step();
        resumed.session().step();
    }
    CHECK(resumed.session().state() == player.session().state());
    CHECK_FALSE(verification::verify(replay::AnyRecording(resumed.recording())).fault);
}

}
