#include "support/fixtures.hpp"
#include "support/server/device.hpp"
#include "voxel_tanks/online/sync_state.hpp"

namespace vt::test::online_tests {
namespace {

using online::Erasure;
using Ticked = std::multiset<int>;
using Scored = std::multiset<Score>;

int ticks_of(DefensePlayer& player) {
    return player.session().state().now.count();
}

Score score_of(const auto& player) {
    return player.recording().claim.score;
}

DefensePlayer gone_on(const replay::AnySave& save, int hesitation, Ticks time) {
    DefensePlayer player(save);
    for (int tick = 0; tick < hesitation; ++tick) player.session().step();
    player.play(time);
    return player;
}

struct TwoDevices {
    TwoDevices() {
        laptop.join(server.url());
        tablet.link_to(laptop);
    }

    void sync_all() {
        for (int round = 0; round < 2; ++round)
            for (Device* device : {&laptop, &tablet}) CHECK(device->sync().refusals.empty());
    }

    void share_a_save() {
        laptop.save(first.save());
        sync_all();
    }

    std::size_t files_on_server() { return laptop.account().connect().games().size(); }

    RunningServer server;
    Device laptop;
    Device tablet;
    DefensePlayer first = defended(1);
};

}

TEST_CASE_METHOD(TwoDevices,
                 "a game goes back and forth as one save, and is gone everywhere once it is finished") {
    share_a_save();
    CHECK(tablet.ticks_of_saves() == Ticked{ticks_of(first)});
    DefensePlayer second = gone_on(tablet.saves().front(), 0, 20s);
    tablet.save(second.save());
    sync_all();
    CHECK(laptop.ticks_of_saves() == Ticked{ticks_of(second)});
    CHECK(files_on_server() == 1);

    laptop.finish(second.play(20s).recording());
    sync_all();
    for (Device* device : {&laptop, &tablet}) {
        CHECK(device->saves().empty());
        CHECK(device->verified_scores() == Scored{score_of(second)});
        CHECK(online::report_line(device->sync()) == online::report_line({}));
    }
    CHECK(files_on_server() == 1);
    CHECK(files_in(files_in(tablet.data / "server/removed-saves").at(0)).at(0).filename() ==
          "game-0000000000000001.json");
}

TEST_CASE_METHOD(TwoDevices,
                 "when two devices go on from one save, both games are kept, and each goes on by itself") {
    share_a_save();
    DefensePlayer here = gone_on(first.save(), 1, 3s);
    DefensePlayer there = gone_on(first.save(), 2, 5s);
    laptop.save(here.save());
    tablet.save(there.save());
    sync_all();
    for (Device* device : {&laptop, &tablet})
        CHECK(device->ticks_of_saves() == Ticked{ticks_of(here), ticks_of(there)});

    DefensePlayer moved = gone_on(laptop.saves().front(), 0, 20s);
    laptop.save(moved.save());
    sync_all();
    for (Device* device : {&laptop, &tablet})
        CHECK(device->ticks_of_saves() == Ticked{ticks_of(here), ticks_of(moved)});

    laptop.finish(here.recording());
    sync_all();
    for (Device* device : {&laptop, &tablet}) CHECK(device->ticks_of_saves() == Ticked{ticks_of(moved)});
}

TEST_CASE_METHOD(TwoDevices, "when two devices finish one save differently, both results are kept") {
    share_a_save();
    const DefensePlayer here = gone_on(first.save(), 1, 30s);
    const DefensePlayer there = gone_on(first.save(), 2, 90s);
    laptop.finish(here.recording());
    tablet.finish(there.recording());
    sync_all();
    for (Device* device : {&laptop, &tablet}) {
        CHECK(device->verified_scores() == Scored{score_of(here), score_of(there)});
        CHECK(device->saves().empty());
    }
}

TEST_CASE_METHOD(TwoDevices,
                 "the two sides of a fork stay two rows when one device plays both to their end") {
    share_a_save();
    for (const auto& [device, pause] : {std::pair{&laptop, 3s}, std::pair{&tablet, 5s}}) {
        DefensePlayer side = gone_on(first.save(), static_cast<int>(pause.count()), pause);
        device->finish(side.recording());
        device->save(side.save());
    }
    sync_all();
    Scored ended;
    for (const replay::AnySave& save : tablet.saves()) {
        const DefensePlayer side = gone_on(save, 0, 30s);
        tablet.finish(side.recording());
        ended.insert(score_of(side));
    }
    REQUIRE(ended.size() == 2);
    sync_all();
    for (Device* device : {&laptop, &tablet}) CHECK(device->verified_scores() == ended);
}

TEST_CASE_METHOD(TwoDevices, "deleting a save on one device does not cost the progress made on the other") {
    share_a_save();
    std::filesystem::remove(laptop.data / "saves/game-0000000000000001.json");
    DefensePlayer further = gone_on(first.save(), 0, 5s);
    tablet.save(further.save());
    sync_all();
    for (Device* device : {&laptop, &tablet}) CHECK(device->ticks_of_saves() == Ticked{ticks_of(further)});
}

TEST_CASE_METHOD(TwoDevices, "a result that grows stays one row") {
    for (int waves = 1; waves <= 3; ++waves) {
        (waves % 2 == 0 ? tablet : laptop).finish(defended(1, waves).recording());
        sync_all();
    }
    for (Device* device : {&laptop, &tablet})
        CHECK(device->verified_scores() == Scored{score_of(defended(1, 3))});
    CHECK(files_on_server() == 1);
}

TEST_CASE_METHOD(TwoDevices,
                 "games played offline are sent later, with the campaign's stars and the daily expedition") {
    server.stop();
    const auto mission =
        CampaignPlayer(battle::setup_for(battle::first_mission, 1), 2).play(3min).recording();
    const auto daily = played_until_it_scores<replay::ExpeditionMatch>(
        battle::setup_for(battle::first_tier, Day{2026'01'01}), 3);
    const auto siege = played_until_it_scores<replay::SiegeMatch>({.seed = 4}, 4);
    laptop.finish(mission);
    laptop.finish(daily.recording());
    laptop.finish(fought(5).recording());
    laptop.save(siege.save());
    CHECK(laptop.try_to_sync().failure.value().problem() == online::Problem::unreachable);
    server.start();
    CHECK(laptop.sync().sent == 4);
    CHECK(tablet.sync().received == 4);
    CHECK(tablet.verified_scores() == Scored{mission.claim.score, score_of(daily), score_of(fought(5))});
    CHECK(tablet.saves().size() == 1);
    CHECK(profile::Profile(tablet.data.path()).replays().campaign_progress().is_won(battle::first_mission));
}

TEST_CASE_METHOD(TwoDevices,
                 "a save does not come back when its verdict or the server's answer was never heard") {
    laptop.save(first.save());
    CHECK(laptop.try_to_sync(online::SyncExtent::send_only).sent == 1);
    REQUIRE(eventually([&] { return files_on_server() == 1; }));
    if (GENERATE(false, true)) {
        Json state = Json::parse(contents_of(laptop.data / "server/sync.json"));
        state["copies"][0].erase("id");
        state["copies"][0]["state"] = "unsent";
        laptop.data.write("server/sync.json", state.dump());
    }
    laptop.finish(first.play(5s).recording());
    sync_all();
    CHECK(laptop.saves().empty());
    CHECK(tablet.saves().empty());
}

TEST_CASE_METHOD(TwoDevices, "a save that was finished while the device had left does not come back") {
    share_a_save();
    laptop.leave(Erasure::keep_player);
    laptop.finish(first.play(5s).recording());
    laptop.link_to(tablet, fmt::format("http://localhost:{}", server.port()));
    sync_all();
    CHECK(laptop.saves().empty());
    CHECK(tablet.saves().empty());
}

TEST_CASE_METHOD(TwoDevices, "a save that was damaged or lost with its folder is fetched again") {
    share_a_save();
    if (GENERATE(false, true)) {
        std::filesystem::remove_all(laptop.data / "saves");
        laptop.save(defended(2).save());
        std::filesystem::remove(laptop.data / "saves/game-0000000000000002.json");
    } else {
        laptop.data.write("saves/game-0000000000000001.json", "{");
        CHECK(profile::Profile(laptop.data.path()).saves().list().empty());
    }
    sync_all();
    for (Device* device : {&laptop, &tablet}) CHECK(device->ticks_of_saves() == Ticked{ticks_of(first)});
    laptop.finish(first.play(5s).recording());
    sync_all();
    for (Device* device : {&laptop, &tablet}) CHECK(device->saves().empty());
}

TEST_CASE_METHOD(TwoDevices, "an earlier save that is put back by hand does not cost the later one") {
    const std::string earlier = save_of(first);
    first.play(5s);
    share_a_save();
    laptop.data.write("saves/game-0000000000000001.json", earlier);
    sync_all();
    for (Device* device : {&laptop, &tablet}) CHECK(device->ticks_of_saves() == Ticked{ticks_of(first)});
}

TEST_CASE_METHOD(TwoDevices,
                 "a finished result survives the other device's save of that game, whoever finishes it") {
    share_a_save();
    const DefensePlayer ended = gone_on(first.save(), 1, 30s);
    laptop.finish(ended.recording());
    tablet.save(gone_on(first.save(), 2, 5s).save());
    sync_all();
    Device& finisher = GENERATE(false, true) ? laptop : tablet;
    const DefensePlayer other = gone_on(finisher.saves().at(0), 0, GENERATE(Ticks{1}, ticks(90s)));
    finisher.finish(other.recording());
    sync_all();
    for (Device* device : {&laptop, &tablet}) {
        CHECK(device->verified_scores() == Scored{score_of(ended), score_of(other)});
        CHECK(device->saves().empty());
    }
}

TEST_CASE_METHOD(TwoDevices,
                 "a server restored from an older backup is sent what it lacks, and deletes nothing") {
    server.run({"backup", (server.folder / "backup").string()});
    laptop.finish(defended(2).recording());
    share_a_save();
    server.stop();
    std::filesystem::rename(server.folder / "backup", server.database());
    server.start();
    sync_all();
    CHECK(files_on_server() == 2);
    CHECK(tablet.saves().size() == 1);
}

TEST_CASE_METHOD(TwoDevices,
                 "an edited save is refused once with its reason, stays on its device and spreads nowhere") {
    auto edited = first.save();
    edited.snapshot.state.build_state.gold = 9'999;
    laptop.save(edited);
    CHECK_THAT(laptop.sync().refusals.at(0).what(),
               mentions("saves/game-0000000000000001.json") && mentions("gold is 9999"));
    sync_all();
    CHECK(laptop.saves().size() == 1);
    CHECK(tablet.saves().empty());
}

TEST_CASE("a friend's imported game stays on the device, and one's own goes under any name") {
    const RunningServer server;
    Device device;
    device.finish(defended(2).recording());
    device.join(server.url(), "Zoe");
    {
        profile::Profile profile(device.data.path());
        profile.replays().import(defended(3).recording(), [](const auto&) {});
        profile.finish_tasks();
    }
    REQUIRE(device.verified_scores().size() == 2);
    CHECK(device.sync().sent == 1);
    CHECK(server.table("mode=defense")[0]["seed"] == "2");
}

TEST_CASE("a game of version 1.0 under another name may be a friend's, and stays on the device") {
    const auto [name, rows] = GENERATE(std::pair{"Ana", 1U}, std::pair{"Zoe", 0U});
    const RunningServer server;
    Device device;
    std::filesystem::copy(project_path("tests/fixtures/data-folder-1.0"), device.data.path(),
                          std::filesystem::copy_options::recursive);
    device.join(server.url(), name);
    CHECK(device.sync().refusals.empty());
    CHECK(server.table("mode=battle&enemies=3&players=2").size() == rows);
    CHECK(server.table("mode=defense").size() == 1);
}

TEST_CASE_METHOD(TwoDevices, "the token is private, and erasing the player leaves every device its games") {
    using std::filesystem::perms;
    CHECK(std::filesystem::status(laptop.data / "server/account.json").permissions() ==
          (perms::owner_read | perms::owner_write));
    share_a_save();
    server.stop();
    CHECK_THROWS_WITH(laptop.leave(Erasure::erase_player), mentions("cannot reach"));
    server.start();
    laptop.leave(Erasure::erase_player);
    CHECK(std::filesystem::is_empty(laptop.data / "server"));
    CHECK(tablet.try_to_sync().failure.value().code() == api::ErrorCode::bad_token);
    for (Device* device : {&laptop, &tablet}) CHECK(device->saves().size() == 1);
}

TEST_CASE("the account and the record of syncs of version 1 open whole") {
    const online::Account account =
        online::parse_account(contents_of(project_path("tests/fixtures/server-1/account.json")));
    CHECK(account.membership.name == "Ana");
    CHECK(online::parse_sync_state(contents_of(project_path("tests/fixtures/server-1/sync.json")), account)
              .value()
              .copies.size() == 4);
}

}
