#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/profile/games/autosaver.hpp"

namespace vt::test::profile_tests {
namespace {

replay::AnyRecording won_mission(std::uint64_t game, bool was_locked = false) {
    battle::MissionSetup setup = battle::setup_for(battle::first_mission, 1);
    setup.was_locked = was_locked;
    return ScriptedPlayer<replay::CampaignMatch>(setup, game).play(2min).recording();
}

void finish_in(const ScratchFolder& data, const replay::AnyRecording& recording) {
    profile::Profile profile(data.path());
    profile::Autosaver(profile).finish_and_rank(recording);
}

int checked_stars_in(const ScratchFolder& data) {
    profile::Profile profile(data.path());
    profile.replays().campaign_progress();
    profile.finish_tasks();
    return profile.replays().campaign_progress().total_stars();
}

}

TEST_CASE("stars outlive the program, and the replays of many later games") {
    const ScratchFolder data;
    finish_in(data, won_mission(1));
    for (std::uint64_t game = 2; game < 4 + profile::spare_replays; ++game)
        finish_in(data,
                  ScriptedPlayer<replay::CampaignMatch>(battle::setup_for(battle::first_mission, 1), game)
                      .recording());
    CHECK(checked_stars_in(data) == 3);
}

TEST_CASE("a star counts only while a replay that verifies stands behind it") {
    const ScratchFolder data;
    finish_in(data, won_mission(1));
    SECTION("the replay is gone") {
        std::filesystem::remove_all(data / "replays");
    }
    SECTION("the row names another mission") {
        std::string scores = contents_of(data / "scores.json");
        scores.replace(scores.find("\"mission\": 1"), 12, "\"mission\": 6");
        data.write("scores.json", scores);
    }
    CHECK(checked_stars_in(data) == 0);
}

TEST_CASE("neither a locked mission nor a friend's replay gives stars") {
    const ScratchFolder data;
    finish_in(data, won_mission(1, true));
    {
        profile::Profile profile(data.path());
        profile.replays().import(won_mission(2), [](const profile::Import& result) {
            CHECK(result.outcome == profile::Import::Outcome::unranked);
        });
        profile.finish_tasks();
    }
    CHECK(checked_stars_in(data) == 0);
}

}
