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
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path_to(subfolder), error), end; !error && entry != end;
         entry.increment(error))
        files.push_back(fmt::format("{}/{}", subfolder, io::display_name(entry->path().filename())));
    std::ranges::sort(files);
    return files;
}

bool DataFolder::is_protected(std::string_view file) const {
    const std::scoped_lock lock(mutex_);
    return protected_files_.contains(file);
}

io::FolderLock DataFolder::lock_for_writing() const {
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
    std::error_code error;
    if (holds(file)) std::filesystem::remove(path_to(file), error);
    if (error) report(FileProblem::unwritable, file, error.message());
    return !error;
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
