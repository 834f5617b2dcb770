#include "support/catch.hpp"
#include "support/edits.hpp"
#include "support/server/running_server.hpp"
#include "support/server/sample_games.hpp"
#include "voxel_tanks/server/daily.hpp"
#include "voxel_tanks/verification/course.hpp"

namespace vt::test::server_tests {
namespace {

using Defense = replay::Save<replay::DefenseMatch>;

std::string outcome_of(const Json& receipt) {
    return fmt::format("{}: {}", receipt.at("status").get<std::string>(),
                       receipt.at("reason").get<std::string>());
}

std::string as_another_game(const replay::AnyRecording& recording) {
    replay::AnyRecording copy = verification::renumbered(recording, replay::GameId{999});
    metadata_of(copy).name = "THIEF";
    return formats::replay_text(copy);
}

ExpeditionPlayer daily_of(Day day) {
    return played_until_it_scores<replay::ExpeditionMatch>(battle::setup_for(battle::first_tier, day),
                                                           number_of(day));
}

}

TEST_CASE(
    "a verified game of every mode gets a row and a replay to download, and sending it again changes "
    "nothing") {
    const RunningServer server;
    const std::string token = server.join("Bea");
    const std::map<std::string, std::string> games{
        {"mode=battle&difficulty=easy&enemies=2", replay_of(fought(1))},
        {"mode=defense&difficulty=normal", replay_of(defended(2))},
        {"mode=campaign&mission=1",
         replay_of(CampaignPlayer(battle::setup_for(battle::first_mission, 1), 3).play(3min))},
        {"mode=expedition&tier=1", replay_of(played_until_it_scores<replay::ExpeditionMatch>(
                                       battle::setup_for(battle::first_tier, Seed{4}), 4))},
        {"mode=siege", replay_of(played_until_it_scores<replay::SiegeMatch>({.seed = 5}, 5))}};
    for (const auto& [query, game] : games) {
        CAPTURE(query);
        const Reply sent = server.ask("POST /api/v1/games", token, game);
        CHECK(sent.status == 202);
        CHECK(outcome_of(server.verdict_on(sent.text("id"))) == "verified: ");
        CHECK(server.send(token, game) == sent.text("id"));
        const Json table = server.table(query);
        REQUIRE(table.size() == 1);
        CHECK(table[0]["name"] == "Bea");
        CHECK(table[0]["score"] == Json::parse(game)["score"]);
        CHECK(server.ask("GET /api/v1/games/" + sent.text("id") + "/file").body == game);
        CHECK_THAT(server.ask("GET /").body, mentions(sent.text("id")));
    }
    CHECK(server.table("mode=campaign")[0]["stars"] >= 1);
    CHECK(server.ask("GET /api/v1/games", token).json().size() == games.size());
    CHECK_THAT(server.ask("GET /api/v1/scores?mode=chess").error(),
               mentions("400 mode should be one of battle"));
}

TEST_CASE("a table has each player's best, best first, in pages, and the owner can take a game off it") {
    const RunningServer server;
    const std::string ana = server.join("Ana");
    server.check(ana, replay_of(defended(1, 1)));
    const std::string best = server.check(ana, replay_of(defended(2, 3)))["id"];
    server.check(server.join("Ben"), replay_of(defended(3, 2)));
    const auto names = [&](const std::string& paging) {
        std::string all;
        for (const Json& row : server.table("mode=defense" + paging))
            all += row["rank"].dump() + row["name"].get<std::string>();
        return all;
    };
    CHECK(names("") == "1Ana2Ben");
    CHECK(names("&limit=1&page=2") == "2Ben");
    CHECK(names("&difficulty=hard").empty());
    CHECK(server.run({"remove-game", best}) == "0 ");
    CHECK(outcome_of(server.check(ana, replay_of(defended(2, 3)) + "\n")) ==
          "refused: the server's owner removed it");
    CHECK(names("") == "1Ben2Ana");
    CHECK_THAT(server.run({"remove-game", "none"}), mentions("1 voxel-tanks-server: there is no game"));
}

TEST_CASE("the server keeps a player's ten best replays of a table") {
    const RunningServer server;
    const std::string token = server.join("Ana");
    const std::string weakest =
        server.check(token, replay_of(played_until_it_scores<replay::DefenseMatch>({.seed = 20}, 20)))["id"];
    for (Seed seed = 1; seed <= replay::rows_per_leaderboard; ++seed)
        server.check(token, replay_of(defended(seed)));
    CHECK(server.ask("GET /api/v1/games", token).json().size() == replay::rows_per_leaderboard);
    CHECK(server.ask("GET /api/v1/games/" + weakest + "/file").status == 404);
}

TEST_CASE("edited gold, wave, lives, towers, rules, upgrades or stars are refused, each with its reason") {
    const RunningServer server;
    const std::string token = server.join("Ana");
    const auto refusal_after = [&](const std::function<void(Defense&)>& edit) {
        Defense save = defended(1).save();
        edit(save);
        return outcome_of(server.check(token, formats::save_text(save)));
    };
    CHECK_THAT(refusal_after([](Defense& save) { save.snapshot.state.build_state.gold = 9'999; }),
               mentions("refused: snapshot") && mentions("gold is 9999"));
    CHECK_THAT(refusal_after([](Defense& save) { save.recording.claim.stage = 700; }),
               mentions("refused: the wave is 700"));
    CHECK_THAT(refusal_after([](Defense& save) { save.snapshot.state.lives -= 1; }),
               mentions("refused: snapshot") && mentions("lives"));
    CHECK_THAT(refusal_after([](Defense& save) {
                   for (defense::Pad& pad : save.snapshot.state.build_state.pads)
                       if (pad.tower) pad.tower->level = 9;
               }),
               mentions("refused: snapshot") && mentions("level is 9"));
    CHECK_THAT(refusal_after([](Defense& save) { save.recording.rules.towers.front().damage = 99; }),
               mentions("refused: rules.towers[0].damage is 99"));

    auto expedition = daily_of(Day{2026'01'01}).recording();
    expedition.claim.run.upgrades = {every<battle::Upgrade>().front()};
    CHECK_THAT(outcome_of(server.check(token, formats::replay_text(expedition))),
               mentions("refused: upgrades"));
    auto mission = CampaignPlayer(battle::setup_for(battle::first_mission, 1)).play(3min).recording();
    mission.claim.score *= 2;
    CHECK_THAT(outcome_of(server.check(token, formats::replay_text(mission))),
               mentions("refused: the score is"));
    CHECK(server.ask("GET /api/v1/games", token).json().empty());
    CHECK(server.table("mode=campaign").empty());
}

TEST_CASE(
    "a game of an unknown edition, mode or format asks for an update, and is checked again after a restart") {
    RunningServer server;
    const std::string token = server.join("Ana");
    std::string id;
    for (const auto& [old_part, new_part] : {std::pair{R"("edition":1)", R"("edition":2)"},
                                             {R"("version": 2)", R"("version": 99)"},
                                             {R"("defense")", R"("racing")"}}) {
        const Json receipt = server.check(token, replaced(replay_of(defended(1)), old_part, new_part));
        CHECK_THAT(outcome_of(receipt), mentions("refused: update the server"));
        id = receipt["id"];
    }
    server.stop();
    server.start();
    CHECK(server.ask("GET /api/v1/games/" + id).status == 404);
}

TEST_CASE("practice, bots' games and saves never rank") {
    const RunningServer server;
    const std::string token = server.join("Ana");
    DefensePlayer bot = defended(1);
    bot.session().metadata().bot = ai::BotKind::expert;
    for (const std::string& game : {replay_of(bot), replay_of(played_until_it_scores<replay::DefenseMatch>(
                                                        {.seed = 2, .first_wave = 3}, 2))})
        CHECK_THAT(outcome_of(server.check(token, game)), mentions("verified: practice, bots' games"));
    CHECK(outcome_of(server.check(token, save_of(defended(3)))) == "verified: ");
    CHECK(server.table("mode=defense").empty());
}

TEST_CASE("a save is shown to its owner alone, and stays deleted when it is sent again") {
    const RunningServer server;
    const std::string ana = server.join("Ana");
    const std::string ben = server.join("Ben");
    const std::string save = save_of(defended(1));
    const std::string path = "/api/v1/games/" + server.check(ana, save)["id"].get<std::string>();
    CHECK(server.ask("GET " + path + "/file", ben).error() == "403 a save is shown only to its owner");
    CHECK(server.ask("GET " + path + "/file").status == 401);
    CHECK(server.ask("DELETE " + path, ben).status == 403);
    CHECK(server.ask("GET /api/v1/games", ben).json().empty());
    CHECK(server.ask("GET " + path + "/file", ana).body == save);
    CHECK(server.ask("DELETE " + path, ana).status == 200);
    CHECK(server.check(ana, save)["removed"] == true);
    CHECK(server.ask("GET /api/v1/games", ana).json().empty());
}

TEST_CASE(
    "another player's game is refused under a new name and number, with idle commands, cut short or with a "
    "new ending") {
    const RunningServer server;
    const std::string ana = server.join("Ana");
    const std::string thief = server.join("Thief");
    const DefensePlayer defense = defended(1, 4);
    const BattlePlayer battle = fought(2);
    for (const std::string& game : {replay_of(defense), replay_of(battle)})
        REQUIRE(outcome_of(server.check(ana, game)) == "verified: ");

    auto padded = defense.recording();
    for (int tick = 100; tick < 400; ++tick) padded.timed_commands.push_back({Ticks{tick}, defense::Undo{}});

    std::ranges::stable_sort(padded.timed_commands, {}, &replay::TimedDefenseCommand::at);
    DefensePlayer new_ending = defended(1, 3);
    for (int tick = 0; tick < 600; ++tick) new_ending.session().step();
    new_ending.play(1min);
    const std::vector<replay::AnyRecording> copies{
        defense.recording(),        padded,
        defended(1, 3).recording(), new_ending.recording(),
        battle.recording(),         fought(2).play(1min).recording()};
    for (int number = 0; const replay::AnyRecording& copy : copies) {
        CAPTURE(number++);
        CHECK(outcome_of(server.check(thief, as_another_game(copy))) ==
              "refused: another player sent this game first");
    }
    CHECK(outcome_of(server.check(ana, replay_of(new_ending))) == "verified: ");
}

TEST_CASE("two players who play one seed alike, but not tick for tick, both rank") {
    const RunningServer server;
    for (int hesitation = 0; const char* name : {"Ana", "Ben"}) {
        DefensePlayer player({.seed = 1});
        player.play(one_tick);
        for (int tick = 0; tick < 3'600 + hesitation; ++tick) player.session().step();
        CHECK(outcome_of(server.check(server.join(name), replay_of(player.play(30s)))) == "verified: ");
        ++hesitation;
    }
    CHECK(server.table("mode=defense").size() == 2);
}

TEST_CASE("a daily expedition ranks only on its day, and its replay stays closed until then") {
    const RunningServer server;
    const std::string ana = server.join("Ana");
    const Day today = today_in_utc();
    const Json in_time = server.check(ana, replay_of(daily_of(today)));
    CHECK(in_time["ranked"] == true);
    CHECK(server.table("mode=expedition&day=" + text_of(today))[0]["has_replay"] == false);
    const std::string file = "GET /api/v1/games/" + in_time["id"].get<std::string>() + "/file";
    CHECK_THAT(server.ask(file, server.join("Ben")).error(),
               mentions("403 a daily expedition's replays open"));
    CHECK(server.ask(file, ana).status == 200);
    for (const Day other : {day_after(today, -2), day_after(today, 2)}) {
        CHECK_THAT(outcome_of(server.check(ana, replay_of(daily_of(other)))),
                   mentions("verified: a daily expedition ranks only"));
        CHECK(server.table("mode=expedition&day=" + text_of(other)).empty());
    }
    CHECK(server.ask("GET /api/v1/games", ana).json().size() == 3);
}

TEST_CASE("a daily expedition's grace ends three hours after its day, and then its replays open") {
    const Day day{2026'12'31};
    const server::Time midnight = std::chrono::sys_days(std::chrono::year{2026} / 12 / 31);
    CHECK_FALSE(server::is_in_time_for(day, midnight - 1s));
    CHECK(server::is_in_time_for(day, midnight));
    CHECK(server::is_in_time_for(day, midnight + 27h - 1s));
    CHECK_FALSE(server::are_replays_open(day, midnight + 27h - 1s));
    CHECK_FALSE(server::is_in_time_for(day, midnight + 27h));
    CHECK(server::are_replays_open(day, midnight + 27h));
}

}
