#include "next_edition.hpp"

#include "forgeries.hpp"
#include "support/fixtures.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/formats/game_codec.hpp"
#include "voxel_tanks/verification/verifier.hpp"

namespace vt::test::verification_tests {
namespace {

using NextCodec = formats::GameCodec<NextMatch>;
using NextRecording = replay::Recording<NextMatch>;
using NextVerifier = verification::Verifier<NextMatch>;

formats::Json migrated_to(const formats::Format& format, const std::string& text) {
    formats::Json document = formats::parse_json(text);
    migrate(document, format);
    return document;
}

NextRecording next_parse_replay(const std::string& text) {
    return NextCodec::recording_in(formats::JsonNode(migrated_to(next_replay_format, text)));
}

std::string next_replay_text(const NextRecording& recording) {
    formats::Json document = new_document(next_replay_format);
    NextCodec::write(formats::JsonWriter(document), recording);
    return formats::compact(document);
}

NextRecording pinned_first_edition() {
    return next_parse_replay(contents_of(project_path("tests/fixtures/pinned/battle-two-players.json")));
}

NextRecording played_in_next_edition() {
    replay::GameSession<NextMatch> session({.seed = 3}, ai::BotKind::idle);
    while (session.state().now < 11s && session.match().is_playing()) session.step();
    return session.recording();
}

}

TEST_CASE("a game of the next edition is played, stored and verified under its own rules") {
    const std::string text = next_replay_text(played_in_next_edition());
    const NextRecording recording = next_parse_replay(text);
    const verification::Verification found = NextVerifier::verify(recording);
    CAPTURE(found.explanation);
    CHECK((!found.fault && !found.older));
    CHECK(recording.claim.score == 7);
    CHECK(summary_of(recording).leaderboard.edition == next_edition);
    CHECK_THROWS_AS(formats::parse_replay(text), formats::NewerVersion);
}

TEST_CASE("a game of the next edition passes neither as an earlier one nor under the earlier checksum") {
    NextRecording relabelled = played_in_next_edition();
    relabelled.checksum_version = replay::ChecksumVersion{1};
    CHECK(NextVerifier::verify(relabelled).fault == verification::Fault::desync);
    relabelled.rules.edition = first_edition;
    CHECK(NextVerifier::verify(relabelled).fault == verification::Fault::rules);
    relabelled.rules = NextMatch::rules_for(first_edition, Difficulty::normal).value();
    CHECK(NextVerifier::verify(relabelled).fault == verification::Fault::enemy);
}

TEST_CASE("beside the next edition, edition 1 verifies as older, also once it is stored anew") {
    for (const NextRecording& recording :
         {pinned_first_edition(), next_parse_replay(next_replay_text(pinned_first_edition()))}) {
        const verification::Verification found = NextVerifier::verify(recording);
        CAPTURE(found.explanation);
        CHECK((!found.fault && found.older));
    }
}

TEST_CASE("beside the next edition, a forged edition 1 fails") {
    NextRecording forged = pinned_first_edition();
    SECTION("for an old rule") {
        forged.rules.kill_score *= 9;
        CHECK_THAT(NextVerifier::verify(forged).explanation,
                   mentions("rules.kill_score is 900, but edition 1's"));
    }
    SECTION("for the new rule") {
        forged.rules.level_bonus = 7;
        CHECK(NextVerifier::verify(forged).fault == verification::Fault::rules);
    }
    SECTION("for a map") {
        forge_map(forged.maps.back());
        CHECK(NextVerifier::verify(forged).fault == verification::Fault::map);
    }
    SECTION("for an enemy's command") {
        forge_last_enemy_command(forged);
        CHECK(NextVerifier::verify(forged).fault == verification::Fault::enemy);
    }
}

TEST_CASE("beside the next edition, a save of edition 1 plays on under its own rules and checksum") {
    const formats::Json document = migrated_to(next_save_format, fixture("battle-save.json"));
    replay::GameSession<NextMatch> next(NextCodec::save_in(formats::JsonNode(document)));
    replay::BattleSession released = BattlePlayer(formats::parse_save(fixture("battle-save.json"))).session();
    for (Ticks played{}; played < replay::checkpoint_interval; played += one_tick) {
        next.step();
        released.step();
    }
    CHECK(next.state() == released.state());
    CHECK(next.recording().seal == released.recording().seal);
    const verification::Verification found = NextVerifier::verify(next.save());
    CAPTURE(found.explanation);
    CHECK((!found.fault && found.older));
}

}
