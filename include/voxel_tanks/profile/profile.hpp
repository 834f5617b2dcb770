#pragma once

#include "voxel_tanks/profile/replay_store.hpp"
#include "voxel_tanks/profile/save_store.hpp"
#include "voxel_tanks/profile/settings.hpp"

namespace vt::profile {

class Profile {
public:
    explicit Profile(std::optional<io::Path> folder);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    const std::optional<io::Path>& folder() const { return folder_.path(); }
    const Settings& settings() const { return settings_; }
    const replay::HighScores& scores() const { return scores_.scores(); }
    SaveStore& saves() { return saves_; }
    ReplayStore& replays() { return replays_; }
    const std::vector<Notice>& notices() const;

    template <class Change>
    void change_settings(Change change) {
        change(settings_);
    }

    void save_settings();
    void enter(const replay::ScoreRow& row) { scores_.enter(row); }
    void rename(replay::GameId game, std::string_view name);
    void report(FileProblem problem, std::string_view file, std::string_view cause) {
        folder_.report(problem, file, cause);
    }
    void verify_in_background(replay::AnySave save, std::function<void(const verification::Verification&)> done);

    bool poll();
    bool is_busy() const { return writes_.is_busy() || verifications_.is_busy(); }
    void finish_tasks();
    void shut_down();
    bool has_unsaved_results() const { return scores_.has_unsaved() || replays_.has_unsaved(); }

private:
    std::optional<Settings> load_settings();
    void write_settings();

    DataFolder folder_;
    io::TaskQueue writes_;
    io::TaskQueue verifications_;
    ScoreStore scores_;
    SaveStore saves_;
    ReplayStore replays_;
    Settings settings_;
    Settings posted_settings_;
    Settings writers_settings_;
    mutable std::vector<Notice> notices_;
};

}
