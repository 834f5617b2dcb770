#pragma once

#include <optional>
#include <set>
#include <vector>

#include "voxel_tanks/storage/files.hpp"
#include "voxel_tanks/storage/scores.hpp"

namespace vt::storage {

enum class Trouble : std::uint8_t { damaged, newer, unreadable, unwritable };

constexpr auto names_of(Trouble) {
    return name_list("damaged", "newer", "unreadable", "unwritable");
}

struct Notice {
    Trouble trouble{};
    std::string file;
    std::string kept_as;
    std::string report;
};

class Profile {
public:
    explicit Profile(std::optional<Path> folder);

    const Settings& settings() const { return settings_; }
    const HighScores& scores() const { return scores_; }
    const std::vector<Notice>& notices() const { return notices_; }

    template <class Change>
    void change_settings(Change change) {
        change(settings_);
    }

    void save_settings();
    void enter(const ScoreRow& row);

private:
    template <class Value>
    struct Document;

    template <class Value>
    std::optional<Value> load(const Document<Value>& document);
    bool keep_damaged(std::string_view file, std::string_view damage);
    bool store(std::string_view file, std::string_view text);
    void notify(Trouble trouble, std::string_view file, std::string_view cause, std::string kept_as = {});
    Path prepared_folder() const;

    std::optional<Path> folder_;
    Settings settings_;
    Settings saved_settings_;
    HighScores scores_;
    std::vector<ScoreRow> unsaved_rows_;
    std::set<std::string, std::less<>> untouchable_;
    std::vector<Notice> notices_;
};

HighScores read_scores(const Path& folder);

}
