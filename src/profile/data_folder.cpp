#include "voxel_tanks/profile/data_folder.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vt::profile {
namespace {

std::string consequence_of(FileProblem problem, std::string_view kept_as) {
    switch (problem) {
        case FileProblem::damaged:
            return kept_as.empty() ? "is damaged" : fmt::format("is damaged, and was kept as {}", kept_as);
        case FileProblem::encoding: return fmt::format("has an encoding error, and was kept as {}", kept_as);
        case FileProblem::newer: return "is from a newer version, and is left untouched";
        case FileProblem::unreadable: return "cannot be read, and is left untouched";
        case FileProblem::unlocked: return "cannot be locked, so run only one copy of the game at a time";
        case FileProblem::unwritable: break;
    }
    return "cannot be saved";
}

void make_folder(const io::Path& folder) {
    std::error_code reported_on_writing;
    std::filesystem::create_directories(folder, reported_on_writing);
}

}

bool DataFolder::holds(std::string_view file) const {
    return path_ && !io::is_absent(path_to(file));
}

std::vector<std::string> DataFolder::files_in(std::string_view subfolder) const {
    std::vector<std::string> files;
    if (!path_) return files;
    for (const std::filesystem::directory_entry& entry : io::list_folder(path_to(subfolder)))
        files.push_back(fmt::format("{}/{}", subfolder, io::display_name(entry.path().filename())));
    std::ranges::sort(files);
    return files;
}

bool DataFolder::is_protected(std::string_view file) const {
    const std::scoped_lock lock(mutex_);
    return protected_files_.contains(file) || unrepaired_files_.contains(file);
}

io::FolderLock DataFolder::lock_for_reading() {
    io::FolderLock lock(path_.value_or(io::Path{}));
    std::error_code ignored;
    if (path_ && lock.error() && lock.error() != std::errc::no_such_file_or_directory &&
        std::filesystem::is_directory(*path_, ignored))
        report(FileProblem::unlocked, "", lock.error().message());
    return lock;
}

io::FolderLock DataFolder::lock_for_writing() {
    if (path_) make_folder(*path_);
    return lock_for_reading();
}

bool DataFolder::store(std::string_view file, std::string_view text) {
    if (is_protected(file)) return false;
    try {
        if (!path_) throw io::FileError("there is no home folder; name one with --data-dir");
        make_folder(path_to(file).parent_path());
        io::write_atomically(path_to(file), text);
        return true;
    } catch (const io::FileError& problem) {
        report(FileProblem::unwritable, file, problem.what());
        return false;
    }
}

bool DataFolder::remove(std::string_view file) {
    if (is_protected(file)) return false;
    try {
        if (holds(file)) io::remove_file(path_to(file));
        return true;
    } catch (const io::FileError& problem) {
        report(FileProblem::unwritable, file, problem.what());
        return false;
    }
}

void DataFolder::repair(FileProblem problem, std::string_view file, std::string_view cause,
                        std::string_view text) {
    try {
        const io::Path backup = io::copy_to_backup(path_to(file), largest_profile_file);
        report(problem, file, cause, io::display_name(backup.filename()));
        io::write_atomically(path_to(file), text);
    } catch (const io::FileError& failure) {
        report(FileProblem::unwritable, file, fmt::format("{}; it stays damaged: {}", failure.what(), cause));
        const std::scoped_lock lock(mutex_);
        unrepaired_files_.emplace(file);
    }
}

void DataFolder::retry_repair(std::string_view file) {
    const std::scoped_lock lock(mutex_);
    unrepaired_files_.erase(std::string(file));
}

bool DataFolder::back_up(FileProblem problem, std::string_view file, std::string_view cause) {
    try {
        report(problem, file, cause, io::display_name(io::move_to_backup(path_to(file)).filename()));
        return true;
    } catch (const io::FileError&) {
        report(FileProblem::unreadable, file, cause);
        return false;
    }
}

void DataFolder::report(FileProblem problem, std::string_view file, std::string_view cause,
                        std::string kept_as) {
    std::string report =
        fmt::format("{} {}: {}", io::display_name(path_to(file)), consequence_of(problem, kept_as), cause);
    const std::scoped_lock lock(mutex_);
    if (problem == FileProblem::newer || problem == FileProblem::unreadable) protected_files_.emplace(file);
    if (std::ranges::count(notices_, report, &Notice::report) == 0)
        notices_.push_back({problem, std::string(file), std::move(kept_as), std::move(report)});
}

bool DataFolder::collect_notices(std::vector<Notice>& collected) const {
    const std::scoped_lock lock(mutex_);
    if (collected.size() == notices_.size()) return false;
    collected.insert(collected.end(), notices_.begin() + std::ssize(collected), notices_.end());
    return true;
}

}
