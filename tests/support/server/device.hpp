#pragma once

#include "support/catch.hpp"
#include "support/server/running_server.hpp"
#include "support/server/sample_games.hpp"
#include "voxel_tanks/online/sync.hpp"
#include "voxel_tanks/profile/games/autosaver.hpp"

namespace vt::test {

using FolderContents = std::map<std::string, std::string>;

class Device {
public:
    void join(const std::string& url, const std::string& name = "Ana") { online::join(folder_, {url, name}); }
    void link_to(Device& other, const std::string& url = "") {
        online::join(folder_, {.address = url.empty() ? other.account().address.url() : url,
                               .code = other.account().connect().link_code()});
    }
    void leave(online::Erasure erasure) { online::leave(folder_, account(), erasure); }
    online::Account account() { return online::load_account(folder_).value(); }

    void pretend_to_have_joined(const std::string& url) const {
        std::filesystem::create_directories(data / "server");
        data.write("server/account.json", Json{{"format", "voxel-tanks-account"},
                                               {"version", 1},
                                               {"server", url},
                                               {"player", 1},
                                               {"name", "Ana"},
                                               {"token", std::string(api::token_digits, 'a')}}
                                              .dump());
    }

    online::SyncReport try_to_sync(online::SyncExtent extent = online::SyncExtent::both_ways,
                                   std::chrono::seconds silence = std::chrono::seconds{60}) {
        return synchronize(folder_, account(), extent, {.silence = silence});
    }

    online::SyncReport sync() {
        online::SyncReport report = try_to_sync();
        if (report.failure) FAIL(report.failure->what());
        return report;
    }

    void save(const replay::AnySave& game) const {
        profile::Profile profile(data.path());
        profile.saves().open(summary_of(game).metadata.game, [](const auto&) {});
        profile.saves().save(game);
    }

    void finish(const replay::AnyRecording& game) const {
        profile::Profile profile(data.path());
        profile.saves().open(summary_of(game).metadata.game, [](const auto&) {});
        profile::Autosaver(profile).finish_and_rank(game);
    }

    std::vector<replay::AnySave> saves() {
        profile::SaveFolder files(folder_);
        std::vector<replay::AnySave> opened;
        for (const replay::GameId game : files.list()) opened.push_back(files.open(game).value());
        return opened;
    }

    std::multiset<int> ticks_of_saves() {
        std::multiset<int> ticks;
        for (const replay::AnySave& game : saves()) {
            CHECK(verification::verify(game).explanation.empty());
            ticks.insert(summary_of(game).claim.ticks.count());
        }
        return ticks;
    }

    std::multiset<Score> verified_scores() const {
        const replay::HighScores stored = profile::read_scores(data.path());
        std::multiset<Score> scores;
        for (const replay::ScoreRow& row : stored.rows())
            if (profile::check_row(row, data.path()) == profile::Badge::verified) scores.insert(row.score);
        return scores;
    }

    FolderContents game_files() const {
        FolderContents files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(data.path()))
            if (entry.is_regular_file() && entry.path().filename() != "sync.json" &&
                entry.path().filename() != "settings.json")
                files[entry.path().string()] = contents_of(entry.path());
        return files;
    }

    ScratchFolder data;

private:
    profile::DataFolder folder_{data.path()};
};

}
