#include "store_helpers.hpp"

namespace vt::test::profile_tests {

using namespace profile;

namespace {

constexpr replay::GameId first_game{1};

Badge settled_badge(Profile& profile, const replay::ScoreRow& row) {
    profile.replays().badge_of(row);
    profile.finish_tasks();
    return profile.replays().badge_of(row);
}

Import imported(Profile& profile, const replay::AnyRecording& recording) {
    std::optional<Import> result;
    profile.replays().import(recording, [&](const Import& done) { result = done; });
    CHECK_FALSE(result);
    profile.finish_tasks();
    return result.value();
}

void edit_file(const io::Path& file, const std::string& before, const std::string& after) {
    io::write_atomically(file, replaced(contents_of(file), before, after));
}

io::Path left_at_wave_two(const ScratchFolder& folder) {
    Profile profile(folder.path());
    Autosaver(profile).save_and_rank(game_at_wave(2).save());
    return folder / "saves/game-0000000000000001.json";
}

void finish_practice_games(Profile& profile, std::uint64_t count) {
    for (std::uint64_t game = 100; game < 100 + count; ++game)
        Autosaver(profile).finish_and_rank(DefensePlayer({.first_wave = 2}, game).recording());
    profile.finish_tasks();
}

}

TEST_CASE("a game left standing is listed and ranked at once, and goes on after a restart") {
    const ScratchFolder folder;
    const DefensePlayer player = game_at_wave(2);
    {
        Profile profile(folder.path());
        Autosaver(profile).save_progress(BattlePlayer({}, 2).save());
        Autosaver(profile).save_and_rank(player.save());
        CHECK(profile.saves().list().at(0).claim.stage == 2);
        CHECK(profile.saves().list().at(1).leaderboard.mode == Mode::battle);
        CHECK(profile.scores().rows() == std::vector{row_of(summary_of(player.recording()))});
        CHECK(opened_save(profile, first_game));
        CHECK(has_replay(profile, first_game));
    }
    Profile profile(folder.path());
    CHECK(profile.saves().list().size() == 2);
    CHECK(
        (formats::save_text(opened_save(profile, first_game).value()) == formats::save_text(player.save())));
    CHECK(settled_badge(profile, profile.scores().rows().at(0)) == Badge::verified);
    CHECK(files_in(folder / "replays") == std::vector{folder / "replays/defense-0000000000000001.json"});
    CHECK(profile.notices().empty());
}

TEST_CASE("a resumed game that ends leaves one row, its replay and no save") {
    const ScratchFolder folder;
    left_at_wave_two(folder);
    Profile profile(folder.path());
    const replay::AnySave save = opened_save(profile, first_game).value();
    DefensePlayer player(save);
    player.play(1min);
    Autosaver(profile, save).finish_and_rank(player.recording());
    profile.finish_tasks();
    CHECK(profile.saves().list().empty());
    CHECK(profile.scores().rows() == std::vector{row_of(summary_of(player.recording()))});
    CHECK(settled_badge(profile, profile.scores().rows().at(0)) == Badge::verified);
    CHECK(files_in(folder / "saves").empty());
}

TEST_CASE("an edited save plays as practice, and the row it had honestly earned stays verified") {
    const auto [before, after] = GENERATE(std::pair{R"("estate":{"gold":)", R"("estate":{"gold":99)"},
                                          std::pair{R"("price":50)", R"("price":1)"});
    const ScratchFolder folder;
    edit_file(left_at_wave_two(folder), before, after);
    Profile profile(folder.path());
    const std::vector<replay::ScoreRow> honest = profile.scores().rows();
    const replay::AnySave save = opened_save(profile, first_game).value();
    Autosaver autosaver(profile, save);
    DefensePlayer player(save);
    autosaver.save_and_rank(player.play(1min).save());
    profile.finish_tasks();
    CHECK(player.session().state().score > honest.at(0).score);
    CHECK(autosaver.was_edited());
    CHECK(profile.scores().rows() == honest);
    CHECK(settled_badge(profile, honest.at(0)) == Badge::verified);
    autosaver.save_progress(player.save());
    CHECK(profile.saves().list().at(0).practice);
}

TEST_CASE("practice, a bot and no score earn no row, and a bot no save") {
    Profile profile(std::nullopt);
    DefensePlayer slowed = game_at_wave(2, 1);
    slowed.session().metadata().slowed = true;
    replay::DefenseSession bot({.seed = 3}, ai::DefenseBotConfig{});
    while (bot.state().score == 0) bot.step();
    for (const auto& save : {slowed.save(), DefensePlayer({.first_wave = 2}, 2).play(30s).save(),
                             DefensePlayer({}, 3).save(), bot.save()})
        Autosaver(profile).save_and_rank(save);
    CHECK(profile.scores().rows().empty());
    CHECK(profile.saves().list().size() == 3);
    CHECK(has_replay(profile, replay::GameId{2}));
}

TEST_CASE("discarding a save keeps its row and its replay") {
    const ScratchFolder folder;
    left_at_wave_two(folder);
    Profile profile(folder.path());
    profile.saves().remove(first_game);
    CHECK(profile.saves().list().empty());
    CHECK_FALSE(opened_save(profile, first_game));
    CHECK(settled_badge(profile, profile.scores().rows().at(0)) == Badge::verified);
    CHECK(files_in(folder / "saves").empty());
}

TEST_CASE("a damaged save is set aside and reported") {
    const ScratchFolder folder;
    const io::Path file = left_at_wave_two(folder);
    std::filesystem::resize_file(file, GENERATE(100, 5'000));
    const std::string damaged = contents_of(file);
    Profile profile(folder.path());
    CHECK_FALSE(opened_save(profile, first_game));
    CHECK(profile.saves().list().empty());
    CHECK(contents_of(folder / "saves" / profile.notices().at(0).kept_as) == damaged);
    CHECK(Profile(folder.path()).notices().empty());
}

TEST_CASE("a save or replay from a newer version is left untouched") {
    const ScratchFolder folder;
    const std::array files{left_at_wave_two(folder), folder / "replays/defense-0000000000000001.json"};
    for (const io::Path& file : files) edit_file(file, R"("version": )", R"("version": 99)");
    std::filesystem::remove(folder / "scores.json");
    {
        Profile profile(folder.path());
        CHECK(profile.saves().list().empty());
        CHECK(profile.notices().at(0).problem == FileProblem::newer);
        finish_practice_games(profile, spare_replays + 1);
        Autosaver(profile).save_and_rank(game_at_wave(3).save());
        profile.saves().remove(first_game);
    }
    for (const io::Path& file : files) CHECK_THAT(contents_of(file), mentions(R"("version": 99)"));
}

TEST_CASE("a save of a later edition or checksum version is left untouched, as from a newer version") {
    const std::string key = GENERATE(R"("edition":)", R"("checksum_version": )");
    const ScratchFolder folder;
    const io::Path file = left_at_wave_two(folder);
    edit_file(file, key, key + "9");
    const std::string later = contents_of(file);
    {
        Profile profile(folder.path());
        CHECK(profile.saves().list().empty());
        CHECK_FALSE(opened_save(profile, first_game));
        CHECK(profile.notices().at(0).problem == FileProblem::newer);
        Autosaver(profile).save_and_rank(game_at_wave(3).save());
        profile.saves().remove(first_game);
    }
    CHECK((contents_of(file) == later));
}

TEST_CASE("two copies that go on from one save each keep their own game") {
    const ScratchFolder folder;
    left_at_wave_two(folder);
    Profile one(folder.path());
    Profile other(folder.path());
    DefensePlayer ahead(opened_save(one, first_game).value());
    DefensePlayer behind(opened_save(other, first_game).value());
    for (int round = 0; round < 2; ++round) {
        Autosaver(one).save_and_rank(ahead.play(40s).save());
        one.finish_tasks();
        Autosaver(other).save_and_rank(behind.play(10s).save());
        other.finish_tasks();
    }
    Profile later(folder.path());
    std::set<Ticks> lengths;
    for (const replay::Summary& listed : std::vector(later.saves().list())) {
        CHECK_FALSE(verification::verify(opened_save(later, listed.metadata.game).value()).fault);
        lengths.insert(listed.claim.ticks);
    }
    CHECK(lengths == std::set{ahead.session().state().now, behind.session().state().now});
    CHECK(later.scores().rows().at(0).score == ahead.session().state().score);
    CHECK(settled_badge(later, later.scores().rows().at(0)) == Badge::verified);

    Autosaver(other).finish_and_rank(behind.recording());
    other.finish_tasks();
    REQUIRE(other.saves().list().size() == 1);
    CHECK(other.saves().list().front().claim.ticks == ahead.session().state().now);
}

TEST_CASE("a badge tells a missing replay from an edited row or replay") {
    const ScratchFolder folder;
    left_at_wave_two(folder);
    const io::Path file = folder / "replays/defense-0000000000000001.json";
    replay::ScoreRow row = read_scores(folder.path()).rows().at(0);
    const auto badge_after_restart = [&] {
        Profile profile(folder.path());
        return settled_badge(profile, row);
    };
    CHECK(Profile(folder.path()).replays().badge_of(row) == Badge::checking);
    const std::string honest = "\"score\": " + std::to_string(std::exchange(row.score, 9'000));
    CHECK(badge_after_restart() == Badge::failed);
    edit_file(file, honest, "\"score\": 9000");
    CHECK(badge_after_restart() == Badge::failed);
    std::filesystem::remove(file);
    CHECK(badge_after_restart() == Badge::missing);
}

TEST_CASE("a new name reaches the row and its replay, in any script, and never a file name") {
    const ScratchFolder folder;
    const bool already_written = GENERATE(false, true);
    {
        Profile profile(folder.path());
        Autosaver(profile).finish_and_rank(game_at_wave(2).recording());
        if (already_written) profile.finish_tasks();
        profile.rename(first_game, "../अर्जुन\x1b");
    }
    const replay::ScoreRow row = read_scores(folder.path()).rows().at(0);
    CHECK(row.name == "../अर्जुन");
    CHECK(summary_of(read_replay(folder / "replays/defense-0000000000000001.json")).metadata.name ==
          row.name);
    CHECK(check_row(row, folder.path()) == Badge::verified);
}

TEST_CASE("a friend's replay enters the table once, if it verifies and ranks") {
    const ScratchFolder folder;
    Profile profile(folder.path());
    const replay::Recording<replay::DefenseMatch> honest = game_at_wave(2).recording();
    auto forged = honest;
    forged.claim.score *= 2;
    CHECK(imported(profile, forged).verification.fault == verification::Fault::claim);
    CHECK(imported(profile, DefensePlayer({.first_wave = 2}).play(30s).recording()).outcome ==
          Import::Outcome::unranked);
    CHECK(files_in(folder.path()).empty());
    CHECK(imported(profile, honest).outcome == Import::Outcome::entered);
    CHECK(imported(profile, honest).outcome == Import::Outcome::known);
    CHECK(imported(profile, game_at_wave(3).recording()).outcome == Import::Outcome::entered);
    CHECK(imported(profile, honest).outcome == Import::Outcome::known);
    REQUIRE(profile.scores().rows().size() == 1);
    replay::ScoreRow rival = profile.scores().rows().front();
    CHECK(settled_badge(profile, rival) == Badge::verified);

    for (std::uint64_t game = 10; game < 10 + replay::rows_per_leaderboard; ++game) {
        rival.game = replay::GameId{game};
        profile.enter(rival);
    }
    CHECK(imported(profile, game_at_wave(2, 2).recording()).outcome == Import::Outcome::too_low);
}

TEST_CASE("replays that no row needs are pruned to the newest, and other files stay") {
    const ScratchFolder folder;
    left_at_wave_two(folder);
    const io::Path mine =
        folder.write("replays/defense-0000000000000002 copy.json", fixture("defense-replay.json"));
    Profile profile(folder.path());
    finish_practice_games(profile, spare_replays + 3);
    CHECK(files_in(folder / "replays").size() == spare_replays + 2);
    CHECK(std::filesystem::exists(mine));
    CHECK(has_replay(profile, first_game));
    CHECK_FALSE(has_replay(profile, replay::GameId{102}));
    CHECK(has_replay(profile, replay::GameId{103}));
}

TEST_CASE("nothing is pruned while the rows that may need it cannot be read") {
    const ScratchFolder folder;
    left_at_wave_two(folder);
    folder.write("scores.json", GENERATE("junk", R"({"format": "voxel-tanks-scores", "version": 99})"));
    Profile profile(folder.path());
    finish_practice_games(profile, spare_replays + 1);
    CHECK(files_in(folder / "replays").size() == spare_replays + 2);
}

TEST_CASE("a row is not verified by a replay of another seed, nor by a practice game's") {
    const ScratchFolder folder;
    left_at_wave_two(folder);
    const replay::ScoreRow honest = read_scores(folder.path()).rows().at(0);
    replay::ScoreRow reseeded = honest;
    ++reseeded.seed;
    CHECK(check_row(reseeded, folder.path()) == Badge::failed);

    DefensePlayer slowed = game_at_wave(2);
    slowed.session().metadata().slowed = true;
    write_replay(folder / "replays/defense-0000000000000001.json", slowed.recording());
    CHECK(check_row(honest, folder.path()) == Badge::failed);
}

}
