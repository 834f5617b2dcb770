#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/core/utf8.hpp"
#include "voxel_tanks/formats/format.hpp"
#include "voxel_tanks/io/folder_lock.hpp"

namespace vt::profile {

enum class FileProblem : std::uint8_t { damaged, newer, unreadable, unwritable, encoding, unlocked };

constexpr auto names_of(FileProblem) {
    return name_list("damaged", "newer", "unreadable", "unwritable", "encoding", "unlocked");
}

struct Notice {
    FileProblem problem{};
    std::string file;
    std::string kept_as;
    std::string report;
};

class DataFolder {
public:
    explicit DataFolder(std::optional<io::Path> path) : path_(std::move(path)) {}

    const std::optional<io::Path>& path() const { return path_; }
    io::Path path_to(std::string_view file) const { return path_.value_or(io::Path{}) / io::path_of(file); }
    bool holds(std::string_view file) const;
    std::vector<std::string> files_in(std::string_view subfolder) const;
    bool is_protected(std::string_view file) const;

    io::FolderLock lock_for_reading();
    io::FolderLock lock_for_writing();

    template <class Read>
    auto load(std::string_view file, Read read) -> std::optional<decltype(read(io::Path{}))>;

    template <class Parse, class Write>
    auto load_and_repair(std::string_view file, Parse parse, Write write);

    bool store(std::string_view file, std::string_view text);
    bool remove(std::string_view file);

    void report(FileProblem problem, std::string_view file, std::string_view cause, std::string kept_as = {});
    bool collect_notices(std::vector<Notice>& collected) const;

private:
    bool back_up(FileProblem problem, std::string_view file, std::string_view cause);
    void repair(FileProblem problem, std::string_view file, std::string_view cause, std::string_view text);
    void retry_repair(std::string_view file);

    std::optional<io::Path> path_;
    mutable std::mutex mutex_;
    std::set<std::string, std::less<>> protected_files_;
    std::set<std::string, std::less<>> unrepaired_files_;
    std::vector<Notice> notices_;
};

inline constexpr std::size_t largest_profile_file = 1'024 * io::kilobytes;

template <class Read>
auto DataFolder::load(std::string_view file, Read read) -> std::optional<decltype(read(io::Path{}))> {
    if (is_protected(file) || !holds(file)) return std::nullopt;
    try {
        io::require_regular_file(path_to(file));
        return read(path_to(file));
    } catch (const formats::NewerVersion& problem) {
        report(FileProblem::newer, file, problem.what());
    } catch (const io::FileError& problem) {
        if (holds(file)) report(FileProblem::unreadable, file, problem.what());
    } catch (const BadEncoding& problem) {
        back_up(FileProblem::encoding, file, problem.what());
    } catch (const BadInput& problem) {
        back_up(FileProblem::damaged, file, problem.what());
    }
    return std::nullopt;
}

template <class Parse, class Write>
auto DataFolder::load_and_repair(std::string_view file, Parse parse, Write write) {
    retry_repair(file);
    return load(file, [&](const io::Path& path) {
        auto recovered = parse(io::read_text(path, largest_profile_file));
        if (const std::optional<std::string> cause = recovered.problem())
            repair(recovered.damage ? FileProblem::damaged : FileProblem::encoding, file, *cause,
                   write(recovered.value));
        return std::move(recovered.value);
    });
}

}
