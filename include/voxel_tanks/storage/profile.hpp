#pragma once

#include "voxel_tanks/storage/replay_shelf.hpp"
#include "voxel_tanks/storage/save_shelf.hpp"

namespace vt::storage {

class Profile {
public:
    explicit Profile(std::optional<Path> folder);
    ~Profile();
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;

    const std::optional<Path>& folder() const { return folder_.path(); }
    const Settings& settings() const { return settings_; }
    const HighScores& scores() const { return scores_.scores(); }
    SaveShelf& saves() { return saves_; }
    ReplayShelf& replays() { return replays_; }
    const std::vector<Notice>& notices() const;

    template <class Change>
    void change_settings(Change change) {
        change(settings_);
    }

    void save_settings();
    void enter(const ScoreRow& row) { scores_.enter(row); }
    void rename(GameId game, std::string_view name);
    void report(Trouble trouble, std::string_view file, std::string_view cause) {
        folder_.report(trouble, file, cause);
    }
    void audit_in_background(replay::AnySave save, std::function<void(const replay::Audit&)> done);

    bool poll();
    bool is_busy() const { return writes_.is_busy() || audits_.is_busy(); }
    void finish_errands();
    void shut_down();
    bool has_unsaved_results() const { return scores_.has_unsaved() || replays_.has_unsaved(); }

private:
    std::optional<Settings> load_settings();
    void write_settings();

    DataFolder folder_;
    Errands writes_;
    Errands audits_;
    ScoreShelf scores_;
    SaveShelf saves_;
    ReplayShelf replays_;
    Settings settings_;
    Settings posted_settings_;
    Settings writers_settings_;
    mutable std::vector<Notice> notices_;
};

}
