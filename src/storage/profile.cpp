#include "voxel_tanks/storage/profile.hpp"

#include <fmt/core.h>

#include "voxel_tanks/storage/format.hpp"

namespace vt::storage {
namespace {

constexpr std::string_view settings_file = "settings.json";
constexpr std::string_view scores_file = "scores.json";
constexpr std::size_t largest_profile_file = 1'024 * kilobytes;

bool is_absent(const Path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

std::string consequence_of(Trouble trouble, std::string_view kept_as) {
    switch (trouble) {
        case Trouble::damaged: return fmt::format("is damaged, and was kept as {}", kept_as);
        case Trouble::newer: return "is from a newer version, and is left untouched";
        case Trouble::unreadable: return "cannot be read, and is left untouched";
        case Trouble::unwritable: break;
    }
    return "cannot be saved";
}

}

template <class Value>
struct Profile::Document {
    std::string_view file;
    Rescued<Value> (*parse)(std::string_view);
    std::string (*text)(const Value&);
};

template <class Value>
std::optional<Value> Profile::load(const Document<Value>& document) {
    const std::string_view file = document.file;
    if (!folder_ || untouchable_.contains(file) || is_absent(*folder_ / file)) return std::nullopt;
    try {
        Rescued<Value> rescued = document.parse(read_text(*folder_ / file, largest_profile_file));
        if (rescued.damage && keep_damaged(file, *rescued.damage)) store(file, document.text(rescued.value));
        return std::move(rescued.value);
    } catch (const NewerVersion& problem) {
        notify(Trouble::newer, file, problem.what());
    } catch (const FileTrouble& problem) {
        notify(Trouble::unreadable, file, problem.what());
    } catch (const BadInput& problem) {
        keep_damaged(file, problem.what());
    }
    return std::nullopt;
}

Profile::Profile(std::optional<Path> folder) : folder_(std::move(folder)) {
    const FolderLock lock(folder_.value_or(Path{}));
    saved_settings_ = settings_ =
        load<Settings>({settings_file, parse_settings, settings_text}).value_or(Settings{});
    scores_ = load<HighScores>({scores_file, parse_scores, scores_text}).value_or(HighScores{});
}

void Profile::save_settings() {
    if (settings_ == saved_settings_) return;
    const FolderLock lock(prepared_folder());
    load<Settings>({settings_file, parse_settings, settings_text});
    if (store(settings_file, settings_text(settings_))) saved_settings_ = settings_;
}

void Profile::enter(const ScoreRow& row) {
    const FolderLock lock(prepared_folder());
    if (auto stored = load<HighScores>({scores_file, parse_scores, scores_text}))
        scores_ = std::move(*stored);
    unsaved_rows_.push_back(row);
    for (const ScoreRow& unsaved : unsaved_rows_) scores_.enter(unsaved);
    if (store(scores_file, scores_text(scores_))) unsaved_rows_.clear();
}

Path Profile::prepared_folder() const {
    std::error_code reported_on_writing;
    if (folder_) std::filesystem::create_directories(*folder_, reported_on_writing);
    return folder_.value_or(Path{});
}

bool Profile::keep_damaged(std::string_view file, std::string_view damage) {
    try {
        notify(Trouble::damaged, file, damage, shown(set_aside(folder_.value_or(Path{}) / file).filename()));
        return true;
    } catch (const FileTrouble&) {
        notify(Trouble::unreadable, file, damage);
        return false;
    }
}

bool Profile::store(std::string_view file, std::string_view text) {
    if (untouchable_.contains(file)) return false;
    try {
        if (!folder_) throw FileTrouble("there is no home folder; name one with --data-dir");
        write_atomically(*folder_ / file, text);
        return true;
    } catch (const FileTrouble& problem) {
        notify(Trouble::unwritable, file, problem.what());
        return false;
    }
}

void Profile::notify(Trouble trouble, std::string_view file, std::string_view cause, std::string kept_as) {
    if (trouble == Trouble::newer || trouble == Trouble::unreadable) untouchable_.emplace(file);
    std::string report = fmt::format("{} {}: {}", shown(folder_.value_or(Path{}) / file),
                                     consequence_of(trouble, kept_as), cause);
    if (std::ranges::count(notices_, report, &Notice::report) == 0)
        notices_.push_back({trouble, std::string(file), std::move(kept_as), std::move(report)});
}

HighScores read_scores(const Path& folder) {
    if (is_absent(folder / scores_file)) return {};
    return read_as(folder / scores_file, largest_profile_file, [](std::string_view text) {
        Rescued<HighScores> rescued = parse_scores(text);
        if (rescued.damage) throw BadInput(*rescued.damage);
        return std::move(rescued.value);
    });
}

}
