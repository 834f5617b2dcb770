#include "support/app/defending.hpp"
#include "support/app/routes.hpp"
#include "support/server/bad_servers.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/screens/server/failure_text.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

void play_a_wave(Player& player) {
    const int wave = player.defense().state().wave;
    player.tap(StartWave{});
    for (Ticks waited{}; player.defense().state().wave == wave && waited < 3min; waited += 1s)
        player.wait(1s);
}

void continue_newest(Player& player) {
    player.wait_for_server();
    player.tap_each({Continue{}, Resume{}});
    player.wait_for_count();
}

std::multiset<int> waves_saved_on(Device& device) {
    std::multiset<int> waves;
    for (const replay::AnySave& save : device.saves()) waves.insert(summary_of(save).claim.stage);
    return waves;
}

void go_on_and_quit(const Device& device, Ticks hesitation) {
    Player player(options_in(device.data));
    continue_newest(player);
    player.wait(hesitation);
    play_a_wave(player);
    player.close_window();
}

void start_and_quit(const Device& device) {
    Player player(options_in(device.data));
    player.wait_for_server();
    player.close_window();
}

void await_checks(const RunningServer& server, const Device& device) {
    for (const Json state = Json::parse(contents_of(device.data / "server/sync.json"));
         const Json& copy : state["copies"])
        server.verdict_on(copy["id"]);
}

}

TEST_CASE(
    "a player joins by finger, links a second device by keys, and plays one game on both, also offline") {
    RunningServer server;
    Device laptop;
    Device tablet;
    std::string code;
    {
        Player player(options_in(laptop.data));
        player.tap_each({OpenSettings{}, OpenServer{}});
        player.enter(EnterField{JoinField::address}, server.url());
        CHECK_THAT(player.reads(), mentions("Not encrypted"));
        player.enter(EnterField{JoinField::name}, "Ana");
        player.tap(Join{});
        player.wait_for_server();
        player.tap(LinkDevice{});
        player.wait_for_server();
        code = player.game.stack().top().text_to_copy();
        CHECK_THAT(player.reads(), mentions("|" + code + "|") && mentions("up to date"));
        player.tap_each({Back{}, Back{}, Play{Mode::defense}});
        player.wait(1s);
        for (const defense::PadId pad : {pad_a, pad_b})
            drag(player, player.centre_of(PickOffer{}), pixel_of(player, pad));
        play_a_wave(player);
        player.close_window();
    }
    await_checks(server, laptop);
    {
        Player player(options_in(tablet.data));
        choose_by_keys(player, {OpenSettings{}, OpenServer{}, ChooseJoining{true}});
        player.enter(EnterField{JoinField::address}, server.url());
        choose_by_keys(player, {EnterField{JoinField::code}});
        for (const char letter : code)
            choose_by_keys(player, {TypeLetter{letter >= 'A' ? letter - 'A' : letter - '0' + 26}});
        choose_by_keys(player, {AcceptEntry{}, Join{}});
        player.wait_for_server();
        CHECK_THAT(player.reads(), mentions("|Ana|"));
        choose_by_keys(player, {Back{}, Back{}});
        continue_newest(player);
        CHECK(player.defense().state().wave == 2);
        play_a_wave(player);
        player.tap_each({Pause{}, LeaveGame{}});
        player.wait_for_server();
    }
    start_and_quit(laptop);
    CHECK(waves_saved_on(laptop) == std::multiset{3});

    server.stop();
    go_on_and_quit(laptop, 1s);
    go_on_and_quit(tablet, 2s);
    server.start();
    for (const Device* device : {&laptop, &tablet, &laptop}) start_and_quit(*device);
    REQUIRE(laptop.saves().size() == 2);
    CHECK(laptop.ticks_of_saves() == tablet.ticks_of_saves());

    for (int left = 2; left > 0; --left) {
        Player player(options_in(tablet.data));
        continue_newest(player);
        player.tap_each({Pause{}, EndGame{}, EndGame{}});
        player.wait_for_server();
    }
    for (const Device* device : {&laptop, &tablet}) start_and_quit(*device);
    CHECK(laptop.saves().empty());
    CHECK(tablet.saves().empty());
    CHECK(laptop.verified_scores().size() == 2);
    CHECK(laptop.verified_scores() == tablet.verified_scores());
    CHECK(server.table("mode=defense").at(0)["score"] == *laptop.verified_scores().rbegin());
}

TEST_CASE(
    "the server's table stands beside the local one, turns its pages, and any row's replay can be watched") {
    const RunningServer server;
    for (Seed seed = 1; seed <= 11; ++seed)
        server.check(server.join(fmt::format("P{}", seed)), replay_of(defended(seed)));
    const std::string last = server.table("mode=defense").at(10)["name"];
    Device device;
    device.join(server.url());
    Player player(options_in(device.data));
    const VirtualPad pad;
    player.frame();
    choose_by_pad(player, pad, {OpenScores{}, OpenTables{}});
    player.tap_each({ShowScores{Mode::defense}, ChooseDifficulty{Difficulty::normal}});
    CHECK_THAT(player.reads(), mentions("No scores here yet"));
    choose_by_pad(player, pad, {ShowServerScores{true}});
    player.wait_for_server();
    CHECK_THAT(player.reads(), mentions("Verified by the server") && !mentions("|" + last + "|"));
    for (int row = 0; row < 10; ++row) player.tap(StepRow{1});
    CHECK_THAT(player.reads(), mentions("|11|") && mentions("|" + last + "|"));
    player.tap(WatchReplay{});
    player.wait_for_server();
    CHECK(player.screen() == "replay");
    CHECK(device.verified_scores().empty());
}

TEST_CASE("a server that is down, slow, cut off or lying harms no file, and gets one message") {
    const ui::Texts texts = content::read_texts(project_path("assets"), "en");
    const auto face = [&](const std::string& url, online::Problem problem) {
        Device device;
        device.save(defended(1).save());
        device.finish(defended(2).recording());
        device.pretend_to_have_joined(url);
        const FolderContents before = device.game_files();
        app::Options options = options_in(device.data);
        options.longest_silence = std::chrono::seconds{problem == online::Problem::timed_out ? 1 : 60};
        Player player(options);
        player.wait_for_server();
        CHECK_THAT(player.reads(), mentions(screens::message_about(texts, {problem, ""}).text));
        player.tap_each({OpenSettings{}, OpenServer{}, SyncNow{}});
        player.wait_for_server();
        CHECK(lines_of(player.errors.str()).size() == 1);
        CHECK(device.game_files() == before);
    };
    const std::string closed = MockServer(always("")).url();
    face(closed, online::Problem::unreachable);
    for (const BadServer& bad : bad_servers()) {
        INFO(bad.name);
        face(MockServer(bad.answer).url(), bad.problem);
    }
}

TEST_CASE(
    "frames go on and a game is saved while the server holds its answer back, and quitting does not wait for "
    "it") {
    const MockServer silent([](const std::string&, const Socket& client) { client.read_all(); });
    Device device;
    device.pretend_to_have_joined(silent.url());
    app::Options options = defending(device.data);
    options.longest_silence = std::chrono::hours{1};
    Player player(options);
    REQUIRE(eventually([&] { return !silent.heard().empty(); }));
    play_a_wave(player);
    CHECK(player.game.online().is_syncing());
    player.close_window();
    CHECK(waves_saved_on(device) == std::multiset{2});
}

TEST_CASE("nothing arrives from the server while a game is open") {
    const RunningServer server;
    Device laptop;
    Device tablet;
    laptop.join(server.url());
    tablet.link_to(laptop);
    laptop.finish(defended(1).recording());
    laptop.sync();
    Player player(defending(tablet.data));
    player.wait_for_server();
    CHECK(tablet.verified_scores().empty());
    player.tap_each({Pause{}, LeaveGame{}});
    player.wait_for_server();
    CHECK(player.game.profile().scores().rows().size() == 1);
}

TEST_CASE("a server without encryption is joined only after the player has asked for that and been warned") {
    const RunningServer server;
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({OpenSettings{}, OpenServer{}});
    player.enter(EnterField{JoinField::address}, server.url().substr(server.url().find("127")));
    player.enter(EnterField{JoinField::name}, "Ana");
    player.tap(Join{});
    player.wait_for_server();
    player.tap(UsePlainAddress{});
    CHECK_THAT(player.reads(), mentions("Not encrypted"));
    CHECK(player.screen() == "join");
    player.tap(Join{});
    player.wait_for_server();
    CHECK_THAT(player.reads(), mentions("|Ana|"));
    CHECK(player.screen() != "join");
}

}
