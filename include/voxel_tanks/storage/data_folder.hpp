#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/storage/files.hpp"
#include "voxel_tanks/storage/format.hpp"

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

class DataFolder {
public:
    explicit DataFolder(std::optional<Path> path) : path_(std::move(path)) {}

    const std::optional<Path>& path() const { return path_; }
    Path path_to(std::string_view file) const { return path_.value_or(Path{}) / path_of(file); }
    bool holds(std::string_view file) const;
    std::vector<std::string> files_in(std::string_view shelf) const;
    bool is_untouchable(std::string_view file) const;

    FolderLock lock_for_reading() const { return FolderLock(path_.value_or(Path{})); }
    FolderLock lock_for_writing() const;

    template <class Read>
    auto load(std::string_view file, Read read) -> std::optional<decltype(read(Path{}))>;

    template <class Parse, class Write>
    auto load_and_mend(std::string_view file, Parse parse, Write write);

    bool store(std::string_view file, std::string_view text);
    bool remove(std::string_view file);

    void report(Trouble trouble, std::string_view file, std::string_view cause, std::string kept_as = {});
    bool collect_notices(std::vector<Notice>& collected) const;

private:
    bool keep_damaged(std::string_view file, std::string_view damage);

    std::optional<Path> path_;
    mutable std::mutex mutex_;
    std::set<std::string, std::less<>> untouchable_;
    std::vector<Notice> notices_;
};

inline constexpr std::size_t largest_profile_file = 1'024 * kilobytes;

template <class Read>
auto DataFolder::load(std::string_view file, Read read) -> std::optional<decltype(read(Path{}))> {
    if (is_untouchable(file) || !holds(file)) return std::nullopt;
    try {
        return read(path_to(file));
    } catch (const NewerVersion& problem) {
        report(Trouble::newer, file, problem.what());
    } catch (const FileTrouble& problem) {
        if (holds(file)) report(Trouble::unreadable, file, problem.what());
    } catch (const BadInput& problem) {
        keep_damaged(file, problem.what());
    }
    return std::nullopt;
}

template <class Parse, class Write>
auto DataFolder::load_and_mend(std::string_view file, Parse parse, Write write) {
    return load(file, [&](const Path& path) {
        auto rescued = parse(read_text(path, largest_profile_file));
        if (rescued.damage && keep_damaged(file, *rescued.damage)) store(file, write(rescued.value));
        return std::move(rescued.value);
    });
}

}
