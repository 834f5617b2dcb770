#pragma once

#include "voxel_tanks/profile/games/replay_store.hpp"
#include "voxel_tanks/profile/games/save_store.hpp"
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
    ResultStore& results() { return results_; }
    DataFolder& data_folder() { return folder_; }
    io::TaskQueue& disk_tasks() { return disk_; }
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
    void verify_in_background(replay::AnySave save,
                              std::function<void(const verification::Verification&)> done);
    void open_dropped(io::Path file, std::function<void(std::variant<Dropped, BadInput>)> done);

    void refresh_games();
    bool poll();
    bool is_busy() const { return disk_.is_busy() || drops_.is_busy() || checks_.is_busy(); }
    void finish_file_tasks();
    void finish_tasks();
    void shut_down();

private:
    std::optional<Settings> load_settings();
    void write_settings();

    DataFolder folder_;
    io::TaskQueue disk_;
    io::TaskQueue drops_;
    io::TaskQueue checks_;
    ScoreStore scores_;
    SaveFolder save_files_;
    SaveStore saves_;
    ResultStore results_;
    ReplayStore replays_;
    Settings settings_;
    Settings posted_settings_;
    Settings writers_settings_;
    mutable std::vector<Notice> notices_;
};

}
