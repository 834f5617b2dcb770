#include "voxel_tanks/storage/data_folder.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace vt::storage {
namespace {

std::string consequence_of(Trouble trouble, std::string_view kept_as) {
    switch (trouble) {
        case Trouble::damaged:
            return kept_as.empty() ? "is damaged" : fmt::format("is damaged, and was kept as {}", kept_as);
        case Trouble::newer: return "is from a newer version, and is left untouched";
        case Trouble::unreadable: return "cannot be read, and is left untouched";
        case Trouble::unwritable: break;
    }
    return "cannot be saved";
}

void make_folder(const Path& folder) {
    std::error_code reported_on_writing;
    std::filesystem::create_directories(folder, reported_on_writing);
}

}

bool DataFolder::holds(std::string_view file) const {
    return path_ && !is_absent(path_to(file));
}

std::vector<std::string> DataFolder::files_in(std::string_view shelf) const {
    std::vector<std::string> files;
    if (!path_) return files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path_to(shelf), error), end; !error && entry != end;
         entry.increment(error))
        files.push_back(fmt::format("{}/{}", shelf, shown(entry->path().filename())));
    std::ranges::sort(files);
    return files;
}

bool DataFolder::is_untouchable(std::string_view file) const {
    const std::scoped_lock lock(mutex_);
    return untouchable_.contains(file);
}

FolderLock DataFolder::lock_for_writing() const {
    if (path_) make_folder(*path_);
    return lock_for_reading();
}

bool DataFolder::store(std::string_view file, std::string_view text) {
    if (is_untouchable(file)) return false;
    try {
        if (!path_) throw FileTrouble("there is no home folder; name one with --data-dir");
        make_folder(path_to(file).parent_path());
        write_atomically(path_to(file), text);
        return true;
    } catch (const FileTrouble& problem) {
        report(Trouble::unwritable, file, problem.what());
        return false;
    }
}

bool DataFolder::remove(std::string_view file) {
    if (is_untouchable(file)) return false;
    std::error_code error;
    if (holds(file)) std::filesystem::remove(path_to(file), error);
    if (error) report(Trouble::unwritable, file, error.message());
    return !error;
}

bool DataFolder::keep_damaged(std::string_view file, std::string_view damage) {
    try {
        report(Trouble::damaged, file, damage, shown(set_aside(path_to(file)).filename()));
        return true;
    } catch (const FileTrouble&) {
        report(Trouble::unreadable, file, damage);
        return false;
    }
}

void DataFolder::report(Trouble trouble, std::string_view file, std::string_view cause, std::string kept_as) {
    std::string report =
        fmt::format("{} {}: {}", shown(path_to(file)), consequence_of(trouble, kept_as), cause);
    const std::scoped_lock lock(mutex_);
    if (trouble == Trouble::newer || trouble == Trouble::unreadable) untouchable_.emplace(file);
    if (std::ranges::count(notices_, report, &Notice::report) == 0)
        notices_.push_back({trouble, std::string(file), std::move(kept_as), std::move(report)});
}

bool DataFolder::collect_notices(std::vector<Notice>& collected) const {
    const std::scoped_lock lock(mutex_);
    if (collected.size() == notices_.size()) return false;
    collected.insert(collected.end(), notices_.begin() + std::ssize(collected), notices_.end());
    return true;
}

}
