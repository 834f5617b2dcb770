#include "map_folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "../games/file_names.hpp"
#include "voxel_tanks/profile/maps/map_file.hpp"

namespace vt::profile {
namespace {

constexpr std::string_view map_extension = ".txt";

io::Path map_file_in(const io::Path& folder, const std::string& name) {
    return folder / io::path_of(name + std::string(map_extension));
}

bool is_occupied(const io::Path& file) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(file, ignored));
}

std::vector<io::Path> map_files_in(const io::Path& folder) {
    std::vector<io::Path> files;
    for (const std::filesystem::directory_entry& entry : io::list_folder(folder)) {
        std::error_code ignored;
        if (entry.is_regular_file(ignored) && !io::display_name(entry.path().filename()).starts_with('.') &&
            in_lower_case(io::display_name(entry.path().extension())) == map_extension)
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}

void MapFolder::scan() {
    std::erase_if(files_, [&](const auto& known) { return !unsaved_.contains(known.first); });
    if (!data_.path()) return;
    for (const io::Path& file : map_files_in(folder())) {
        if (std::ranges::any_of(unsaved_, [&](const auto& map) { return file_of(map.first) == file; }))
            continue;
        first_vacant_name(io::display_name(file.stem()),
                          [&](const std::string& name) { return !files_.try_emplace(name, file).second; });
    }
}

std::vector<std::string> MapFolder::names() const {
    std::vector<std::string> listed;
    listed.reserve(files_.size());
    for (const auto& [name, file] : files_) listed.push_back(name);
    return listed;
}

std::set<std::string> MapFolder::unsaved_names() const {
    std::set<std::string> listed;
    for (const auto& [name, map] : unsaved_) listed.insert(name);
    return listed;
}

std::optional<MapContents> MapFolder::read(const std::string& name) const {
    if (const auto unsaved = unsaved_.find(name); unsaved != unsaved_.end())
        return NamedMap{name, unsaved->second.map};
    if (!files_.contains(name)) return std::nullopt;
    try {
        io::require_regular_file(file_of(name));
        return NamedMap{name, battle::parse_map(io::read_text(file_of(name), largest_map_file))};
    } catch (const battle::MapError& error) {
        return BrokenMap{name, error.what(), error};
    } catch (const BadInput& problem) {
        return BrokenMap{name, problem.what()};
    }
}

std::string MapFolder::add(const NamedMap& wanted) {
    const io::FolderLock lock = data_.lock_for_writing();
    const NamedMap added{vacant_name(wanted.name), wanted.map};
    write(added, added.map);
    return added.name;
}

std::string MapFolder::import(const NamedMap& wanted) {
    scan();
    for (const auto& [name, file] : files_) {
        const MapContents contents = read(name).value();
        if (const auto* known = std::get_if<NamedMap>(&contents);
            known != nullptr && known->map == wanted.map)
            return name;
    }
    return add(wanted);
}

std::string MapFolder::save(const NamedMap& opened, const battle::Map& changed) {
    const io::FolderLock lock = data_.lock_for_writing();
    const auto unsaved = unsaved_.extract(opened.name);
    const NamedMap last_saved{opened.name, unsaved ? unsaved.mapped().last_saved : opened.map};
    const bool is_still_ours = make_way_for_change(last_saved);
    const NamedMap saved{is_still_ours ? opened.name : vacant_name(opened.name), changed};
    write(saved, last_saved.map);
    if (!is_still_ours) scan();
    return saved.name;
}

std::string MapFolder::rename(const std::string& name, std::string_view wanted) {
    const io::FolderLock lock = data_.lock_for_writing();
    if (!files_.contains(name) || safe_map_name(wanted) == name) return name;
    const bool only_case_differs = in_lower_case(safe_map_name(wanted)) == in_lower_case(name);
    std::string renamed = only_case_differs ? recased_name(name, wanted) : vacant_name(wanted);
    if (is_occupied(file_of(name)) &&
        !attempt(name, [&] { io::rename_file(file_of(name), map_file_in(folder(), renamed)); }))
        return name;
    files_.erase(name);
    files_.try_emplace(renamed, file_of(renamed));
    if (const auto unsaved = unsaved_.extract(name))
        write({renamed, unsaved.mapped().map}, unsaved.mapped().last_saved);
    return renamed;
}

void MapFolder::remove(const std::string& name) {
    const io::FolderLock lock = data_.lock_for_writing();
    const io::Path file = file_of(name);
    if (is_occupied(file) && !attempt(name, [&] { io::rename_file(file, place_for_removed(name)); })) return;
    files_.erase(name);
    unsaved_.erase(name);
}

void MapFolder::write_unsaved() {
    for (const auto& [name, unsaved] : std::map(unsaved_)) save({name, unsaved.last_saved}, unsaved.map);
}

io::Path MapFolder::folder() const {
    return data_.path_to(maps_folder);
}

io::Path MapFolder::file_of(const std::string& name) const {
    if (const auto known = files_.find(name); known != files_.end()) return known->second;
    return data_.path() ? map_file_in(folder(), name) : io::Path{};
}

io::Path MapFolder::place_for_removed(const std::string& name) const {
    const io::Path removed = data_.path_to(removed_maps_folder);
    std::filesystem::create_directories(removed);
    return map_file_in(removed, first_vacant_name(safe_map_name(name), [&](const std::string& candidate) {
                           return is_occupied(map_file_in(removed, candidate));
                       }));
}

std::string MapFolder::vacant_name(std::string_view wanted) const {
    return vacant_map_name(wanted, names(),
                           [&](const std::string& name) { return is_occupied(file_of(name)); });
}

std::string MapFolder::recased_name(const std::string& name, std::string_view wanted) const {
    const io::Path target = file_of(safe_map_name(wanted));
    std::error_code ignored;
    const bool is_another_file =
        is_occupied(target) && !std::filesystem::equivalent(target, file_of(name), ignored);
    return is_another_file ? vacant_name(wanted) : safe_map_name(wanted);
}

void MapFolder::write(const NamedMap& changed, const battle::Map& last_saved) {
    files_.try_emplace(changed.name, file_of(changed.name));
    const bool is_written = attempt(changed.name, [&] {
        std::filesystem::create_directories(folder());
        io::write_atomically(file_of(changed.name), battle::map_text(changed.map));
    });
    if (!is_written) unsaved_.insert_or_assign(changed.name, UnsavedMap{changed.map, last_saved});
}

bool MapFolder::make_way_for_change(const NamedMap& last_saved) const {
    const io::Path file = file_of(last_saved.name);
    if (!is_occupied(file)) return true;
    try {
        io::require_regular_file(file);
        const std::string text = io::read_text(file, largest_map_file);
        if (battle::parse_map(text) != last_saved.map) return false;
        if (text != battle::map_text(last_saved.map))
            io::copy_atomically(file, place_for_removed(last_saved.name), largest_map_file);
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

bool MapFolder::attempt(const std::string& name, const std::function<void()>& change) {
    const auto complain = [&](std::string_view cause) {
        data_.report(FileProblem::unwritable, fmt::format("{}/{}{}", maps_folder, name, map_extension),
                     cause);
        return false;
    };
    if (!data_.path()) return complain("there is no home folder; name one with --data-dir");
    try {
        change();
        return true;
    } catch (const io::FileError& problem) {
        return complain(problem.what());
    } catch (const std::filesystem::filesystem_error& problem) {
        return complain(problem.code().message());
    }
}

}
