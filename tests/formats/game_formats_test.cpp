#include "voxel_tanks/formats/game_formats.hpp"

#include <fmt/format.h>

#include "support/edits.hpp"
#include "support/fixtures.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/core/utf8.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::test::formats_tests {
namespace {

template <replay::Match M>
void check_that_saving_changes_nothing(const typename M::Setup& setup, Ticks length, int longest_gap) {
    ScriptedPlayer<M> unbroken(setup);
    replay::GameSession<M> broken = unbroken.session();
    typename M::Bots bot({ai::BotKind::expert}, broken.match(), setup, broken.rules());
    Random random(setup.seed);
    int saves = 0;
    for (Ticks next_save{}; broken.state().now < length && broken.match().is_playing();) {
        if (broken.state().now == next_save) {
            broken = ScriptedPlayer<M>(formats::parse_save(formats::save_text(broken.save()))).session();
            next_save += Ticks{random.between(1, longest_gap)};
            ++saves;
        }
        const typename M::Input input = bot.input(unbroken.session().match(), broken.rules());
        unbroken.session().step(input);
        broken.step(input);
    }
    CHECK(saves > 10);
    CHECK(broken.state() == unbroken.session().state());
    CHECK((formats::save_text(broken.save()) == formats::save_text(unbroken.save())));
    CHECK(verification::verify(formats::parse_save(formats::save_text(broken.save()))).explanation.empty());
}

std::string verdict_on(const std::string& text) {
    try {
        const formats::StoredGame game = formats::parse_stored_game(text);
        return std::visit([](const auto& known) { return verification::verify(known).explanation; }, game);
    } catch (const BadInput& problem) {
        return problem.what();
    }
}

struct Edit {
    std::string file;
    std::string before;
    std::string after;
    std::string message;
};

void check_messages(const std::vector<Edit>& edits) {
    for (const auto& [file, before, after, message] : edits) {
        CAPTURE(file, after);
        CHECK_THAT(verdict_on(replaced(fixture(file + ".json"), before, after)), mentions(message));
    }
}

}

TEST_CASE("a battle saved at any tick and resumed equals one that never stopped") {
    const Seed seed = GENERATE(1, 2, 3);
    check_that_saving_changes_nothing<replay::BattleMatch>({.seed = seed,
                                                            .difficulty = every<Difficulty>()[seed % 3],
                                                            .enemies = 9,
                                                            .players = 1 + static_cast<int>(seed % 2)},
                                                           20s, 50);
}

TEST_CASE("a defense saved at any tick and resumed equals one that never stopped") {
    check_that_saving_changes_nothing<replay::DefenseMatch>({.seed = 1}, 2min, 300);
    check_that_saving_changes_nothing<replay::DefenseMatch>({.seed = 2, .first_wave = 18}, 40s, 60);
}

TEST_CASE("a siege saved at any tick and resumed equals one that never stopped") {
    check_that_saving_changes_nothing<replay::SiegeMatch>({.seed = 1}, 3min, 900);
}

TEST_CASE("a battle saved between two levels goes on to the same next level") {
    BattlePlayer unbroken({.seed = 3, .enemies = 3});
    unbroken.play_until([](const battle::State& state) { return state.outcome == battle::Outcome::won; });
    BattlePlayer resumed(formats::parse_save(formats::save_text(unbroken.save())));
    CHECK((formats::save_text(resumed.play(10s).save()) == formats::save_text(unbroken.play(10s).save())));
    CHECK(resumed.session().state().level > 1);
}

TEST_CASE("the largest seed and game number survive the file") {
    const BattlePlayer player({.seed = ~Seed{0}}, ~std::uint64_t{0});
    const replay::Summary summary =
        summary_of(formats::parse_replay(formats::replay_text(player.recording())));
    CHECK(summary.seed == ~Seed{0});
    CHECK(summary.metadata.game == replay::GameId{~std::uint64_t{0}});
}

TEST_CASE("every command a tank can be given survives the file") {
    replay::BattleSession session({.seed = 1});
    for (unsigned code = 0; code < 60; ++code)
        session.step(
            {battle::TankCommand{code % 5 < 4 ? std::optional(directions[code % 5]) : std::nullopt,
                                 code / 5 % 2 == 1, code / 10 % 2 == 1, every<battle::Alert>()[code / 20]}});
    const replay::AnyRecording read = formats::parse_replay(formats::replay_text(session.recording()));
    CHECK(std::get<0>(read).timed_commands == session.recording().timed_commands);
    CHECK(std::get<0>(read).timed_commands.size() == 60);
}

TEST_CASE("a forgery does not verify, and the message says where it parts from the truth") {
    check_messages(
        {{"battle-replay", R"("score": 2264)", R"("score": 9264)",
          "the score is 9264, but the commands lead to 2264"},
         {"defense-replay", R"("wave": 7)", R"("wave": 70)", "the wave is 70, but the commands lead to 7"},
         {"battle-replay", R"("seed":"3")", R"("seed":"4")", "but seed 4 gives"},
         {"defense-replay", R"("seed":"3")", R"("seed":"4")", "but seed 4 gives"},
         {"battle-replay", R"("normal")", R"("hard")", "hard rules have"},
         {"battle-replay", R"("kill_score":100)", R"("kill_score":900)", "rules.kill_score is 900, but"},
         {"battle-replay", R"("patrol":1)", R"("patrol":7)", "rules.roster[1].weight is 7"},
         {"defense-replay", R"("boss_toll":5)", R"("boss_toll":1)", "rules.breeds[5].lives_taken is 1"},
         {"battle-replay", R"("edition":1)", R"("edition":91)",
          "rules.edition is 91, which this version does not know"},
         {"defense-save", R"("edition":1)", R"("edition":91)",
          "rules.edition is 91, which this version does not know"},
         {"defense-replay", R"("damage":10)", R"("damage":99)", "rules.towers[0].damage is 99"},
         {"battle-replay", R"(["......)", R"([".....@)",
          "maps[0].terrain at row 1, column 6 is solid, but seed 3 gives open"},
         {"defense-replay", R"("muddy":false)", R"("muddy":true)", "maps[0].road.cells[0].muddy is true"},
         {"battle-replay", "180D79R", "180D79L",
          "at tick 259 (level 1) enemy tank 2 is told to drive left, but it would drive right"},
         {"defense-replay", "2988 build 9 cannon", "2988 build 9 frost",
          "at tick 3000 (wave 3) the game has left its recorded course"},
         {"defense-save", R"("estate":{"gold":)", R"("estate":{"gold":99)",
          "snapshot.state.estate.gold is 99"},
         {"battle-save", R"("lives":3,"speed")", R"("lives":9,"speed")",
          "snapshot.state.tanks[0].lives is 9"},
         {"battle-save", R"("aimed":0)", R"("aimed":7)", "memory.minds[0].gunner.aimed is 7"},
         {"battle-replay", R"("game": "5)", R"("game": "6)", "the seal does not match"},
         {"battle-replay", R"("bot": null)", R"("bot": "idle")", "the seal does not match"},
         {"battle-replay", R"("edited": false)", R"("edited": true)", "went on from an edited save"}});
}

TEST_CASE("a bad replay or save is refused, and the message names the field") {
    check_messages(
        {{"battle-replay", R"("version": 1)", R"("version": 99)",
          "it is version 99, and this program reads up to"},
         {"battle-replay", "voxel-tanks-replay", "voxel-tanks-scores",
          R"(format should be "voxel-tanks-replay")"},
         {"battle-replay", R"("mix":{)", R"("mix":7,"was":{)", "rules.mix should be an object"},
         {"defense-replay", R"("breeds":[)", R"("breeds":7,"was":[)", "rules.breeds should be a list"},
         {"battle-replay", R"("seal")", R"("sael")", R"(the file has no "seal")"},
         {"battle-replay", R"("reload":120)", R"("reload":0)",
          "rules.reload should be a whole number from 1 to 600, not 0"},
         {"battle-replay", R"("ticks": 614)", R"("ticks": 500000001)",
          "ticks should be a whole number from 0 to 500000000"},
         {"battle-replay", R"("ticks": 614)", R"("ticks": 6140)",
          "checkpoints should be 80 hexadecimal digits"},
         {"battle-replay", R"("maps": [)", R"("maps": [], "was": [)", "maps should hold 1 to"},
         {"defense-replay", R"("maps": [)", R"("maps": [{},)", "maps should hold 1 items, not 2"},
         {"battle-replay", R"(["......)", R"([".....x)", "maps[0].terrain[0] should be 36 of the marks"},
         {"battle-replay", "180D79R", "180D79X", "commands[2] at character 7 should have one of the marks"},
         {"battle-replay", "180D79R", "180D0R", "commands[2] at character 5 should have a number of ticks"},
         {"battle-replay", "180D79R", "180D2147483647R", "a wait that ends before the game does"},
         {"battle-replay", R"("commands": [)", R"("commands": ["",)", "commands should hold 5 items, not 6"},
         {"defense-replay", "2 start", "2 cheat", "commands[2] should be a tick and one of build, move"},
         {"defense-replay", "2 start", "2 start now", "one command and no more"},
         {"defense-replay", "2 start", "9999 start", "not in the order of their ticks"},
         {"defense-replay", "build 7 gatling", "build 7 laser", "one of cannon, gatling, mortar, frost"},
         {"defense-replay", "build 7 gatling", "build 31 gatling", "a pad that the map lacks"},
         {"battle-save", R"("reaction":21)", R"("reaction":36000)", "rules.tactics.reaction should be"},
         {"battle-save", R"("tanks":[{"id":0)", R"("tanks":[{"id":4)", "not numbered in order"},
         {"defense-save", R"("phase":"wave")", R"("phase":"nap")", "snapshot.state.phase should be one of"}});
}

TEST_CASE("a save with a tank between lanes both ways is refused") {
    replay::Save<replay::BattleMatch> save = BattlePlayer({.seed = 1}).save();
    Point& position = save.snapshot.state.tanks.back().position;
    position = {position.x + 1, position.y + 1};
    CHECK_THAT(verdict_on(formats::save_text(save)), mentions("a tank is off the field or between lanes"));
}

TEST_CASE("a save that holds a tower, a branch or an upgrade which its rules lack is refused") {
    replay::Save<replay::DefenseMatch> defense = DefensePlayer({.seed = 1}).save();
    std::optional<defense::Tower>& tower = defense.snapshot.state.build_state.pads.front().tower;
    defense.recording.rules.towers.pop_back();
    tower = GENERATE(defense::Tower{.kind = defense::TowerKind::frost}, defense::Tower{.ranks = {1, 0}});
    CHECK_THAT(verdict_on(formats::save_text(defense)),
               mentions("a tower or its branch is not in the rules"));

    replay::Save<replay::ExpeditionMatch> expedition =
        replay::ExpeditionSession(battle::setup_for(battle::first_tier, Seed{1})).save();
    expedition.recording.rules.upgrades.resize(battle::highest_rank);
    CHECK_THAT(verdict_on(formats::save_text(expedition)),
               mentions("an upgrade on offer is not in the rules"));
}

TEST_CASE("JSON past a limit is refused") {
    std::string keys = "{";
    for (int key = 0; key <= 2'000; ++key) keys += fmt::format("\"{}\":0,", key);
    std::string values = "[";
    while (values.size() < 4'000'004) values += "0,";
    CHECK_THAT(verdict_on(keys), mentions("limit of 2000 keys"));
    CHECK_THAT(verdict_on(values), mentions("limit of 2000000 values"));
    CHECK_THAT(verdict_on(std::string(17, '[')), mentions("deeper than the limit of 16"));
}

TEST_CASE("the saves and replays of every version open whole, and their headers alone read the same") {
    const std::string folder = GENERATE("version-2", "replay-2");
    const std::string mode = GENERATE("battle", "defense");
    const std::string stem = fmt::format("tests/fixtures/{}/{}", folder, mode);
    const std::string save = contents_of(project_path(stem + "-save.json"));
    const std::string replay = contents_of(project_path(stem + "-replay.json"));
    CHECK(verdict_on(save).empty());
    CHECK(verdict_on(replay).empty());
    CHECK(formats::parse_save_header(save.substr(0, save.find("\"maps\""))).seal ==
          seal_in(formats::parse_save(save)));
    CHECK(formats::parse_replay_header(replay.substr(0, replay.find("\"maps\""))).summary.leaderboard ==
          summary_of(formats::parse_replay(replay)).leaderboard);
}

TEST_CASE("a key that meant nothing in version 1 still means nothing there") {
    CHECK(verdict_on(
              replaced(fixture("battle-replay.json"), R"("wall_hits")", R"("mud_slowdown":1,"wall_hits")"))
              .empty());
}

TEST_CASE("a roster that lists a player is refused") {
    replay::Recording<replay::BattleMatch> recording = BattlePlayer({.seed = 1}).recording();
    recording.rules.roster.back().kind = battle::TankKind::player;
    CHECK_THAT(verdict_on(formats::replay_text(recording)), mentions("rules.roster lists a player"));
}

TEST_CASE("a replay or save with a bad byte in its name opens and verifies") {
    const std::string name = GENERATE(std::string("ZO\xcb"), std::string("ZO\0", 3));
    const std::string replay = replaced(fixture("defense-replay.json"), "ANA", name);
    const std::string save = replaced(fixture("battle-save.json"), "ANA", name);
    CHECK(summary_of(formats::parse_replay(replay)).metadata.name == "ZO\ufffd");
    CHECK(formats::parse_save_header(save).summary.metadata.name == "ZO\ufffd");
    CHECK(verdict_on(replay).empty());
    CHECK(verdict_on(save).empty());
}

TEST_CASE("a replay that a bad byte has broken is refused for its encoding") {
    const std::string broken = replaced(fixture("battle-replay.json"), "2264", "226\xb4");
    CHECK_THROWS_AS(formats::parse_replay(broken), BadEncoding);
    CHECK_THAT(verdict_on(broken),
               mentions("line 11, column 15: byte 0xb4 is not text in the UTF-8 encoding"));
}

}
