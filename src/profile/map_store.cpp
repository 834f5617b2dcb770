#include "voxel_tanks/profile/map_store.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "map_names.hpp"
#include "voxel_tanks/profile/map_file.hpp"
#include "voxel_tanks/profile/profile.hpp"

namespace vt::profile {
namespace {

constexpr std::string_view maps_folder = "maps";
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
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->is_regular_file(ignored) && !io::display_name(entry->path().filename()).starts_with('.') &&
            in_lower_case(io::display_name(entry->path().extension())) == map_extension)
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

}

MapStore::MapStore(Profile& profile) : profile_(profile) {
    refresh();
}

const NamedMap* MapStore::find(std::string_view name) const {
    const auto found = std::ranges::find(maps_, name, &NamedMap::name);
    return found == maps_.end() ? nullptr : &*found;
}

bool MapStore::is_only_in_memory(std::string_view name) const {
    return last_saved_of_unsaved_.contains(name);
}

std::string MapStore::vacant_name(std::string_view wanted) const {
    std::set<std::string> taken;
    for (const NamedMap& kept : maps_) taken.insert(in_lower_case(kept.name));
    for (const BrokenMap& file : broken_) taken.insert(in_lower_case(file.name));
    return first_vacant_name(safe_map_name(wanted), [&](const std::string& name) {
        return taken.contains(in_lower_case(name)) ||
               (profile_.folder() && is_occupied(map_file_in(folder(), name)));
    });
}

void MapStore::refresh() {
    std::erase_if(maps_, [&](const NamedMap& kept) { return !is_only_in_memory(kept.name); });
    std::erase_if(files_, [&](const auto& known) { return !is_only_in_memory(known.first); });
    broken_.clear();
    if (profile_.folder())
        for (const io::Path& file : map_files_in(folder())) read(file);
}

std::string MapStore::add(std::string_view wanted, const battle::Map& map) {
    const io::FolderLock lock(prepared_folder());
    const NamedMap added{vacant_name(wanted), map};
    store(added, map);
    return added.name;
}

std::string MapStore::adopt(std::string_view wanted, const battle::Map& map) {
    refresh();
    const auto same = std::ranges::find(maps_, map, &NamedMap::map);
    return same == maps_.end() ? add(wanted, map) : same->name;
}

std::string MapStore::keep(const NamedMap& opened, const battle::Map& changed) {
    const io::FolderLock lock(prepared_folder());
    const NamedMap last_saved{opened.name, last_saved_version(opened)};
    const bool is_still_ours = make_way_for_change(last_saved);
    const NamedMap kept{is_still_ours ? opened.name : vacant_name(opened.name), changed};
    last_saved_of_unsaved_.erase(last_saved.name);
    store(kept, last_saved.map);
    if (!is_still_ours) refresh();
    return kept.name;
}

std::string MapStore::rename(const std::string& name, std::string_view wanted) {
    const io::FolderLock lock(prepared_folder());
    const NamedMap* old = find(name);
    if (old == nullptr || safe_map_name(wanted) == name) return name;
    const bool only_case_differs = in_lower_case(safe_map_name(wanted)) == in_lower_case(name);
    const NamedMap renamed{only_case_differs ? recased_name(name, wanted) : vacant_name(wanted), old->map};
    const bool has_file = is_occupied(file_of(name));
    if (has_file &&
        !attempt(name, [&] { std::filesystem::rename(file_of(name), map_file_in(folder(), renamed.name)); }))
        return name;
    const bool is_saved = has_file && !is_only_in_memory(name);
    const battle::Map last_saved = last_saved_version(*old);
    unlist(name);
    if (is_saved)
        list(renamed);
    else
        store(renamed, last_saved);
    return renamed.name;
}

bool MapStore::remove(const std::string& name) {
    const io::FolderLock lock(prepared_folder());
    if (find(name) == nullptr) return false;
    const io::Path file = file_of(name);
    if (is_occupied(file) && !attempt(name, [&] { std::filesystem::rename(file, place_for_removed(name)); }))
        return false;
    unlist(name);
    return true;
}

io::Path MapStore::folder() const {
    return profile_.folder() ? *profile_.folder() / maps_folder : io::Path{};
}

io::Path MapStore::prepared_folder() const {
    std::error_code reported_on_writing;
    if (profile_.folder()) std::filesystem::create_directories(folder(), reported_on_writing);
    return folder();
}

io::Path MapStore::file_of(const std::string& name) const {
    if (const auto known = files_.find(name); known != files_.end()) return known->second;
    return profile_.folder() ? map_file_in(folder(), name) : io::Path{};
}

void MapStore::read(const io::Path& file) {
    if (std::ranges::any_of(last_saved_of_unsaved_,
                            [&](const auto& unsaved) { return file_of(unsaved.first) == file; }))
        return;
    const std::string name =
        first_vacant_name(io::display_name(file.stem()),
                          [&](const std::string& candidate) { return files_.contains(candidate); });
    files_.emplace(name, file);
    try {
        list({name, battle::parse_map(io::read_text(file, largest_map_file))});
    } catch (const battle::MapError& error) {
        broken_.push_back({name, error.what(), error});
    } catch (const BadInput& problem) {
        broken_.push_back({name, problem.what()});
    }
}

battle::Map MapStore::last_saved_version(const NamedMap& kept) const {
    const auto unsaved = last_saved_of_unsaved_.find(kept.name);
    return unsaved == last_saved_of_unsaved_.end() ? kept.map : unsaved->second;
}

void MapStore::store(const NamedMap& kept, const battle::Map& last_saved) {
    list(kept);
    last_saved_of_unsaved_.emplace(kept.name, last_saved);
    attempt(kept.name, [&] {
        io::write_atomically(file_of(kept.name), battle::map_text(kept.map));
        last_saved_of_unsaved_.erase(kept.name);
    });
}

void MapStore::list(const NamedMap& kept) {
    const auto place = std::ranges::lower_bound(maps_, kept.name, is_listed_before, &NamedMap::name);
    if (place != maps_.end() && place->name == kept.name)
        *place = kept;
    else
        maps_.insert(place, kept);
}

void MapStore::unlist(const std::string& name) {
    files_.erase(name);
    last_saved_of_unsaved_.erase(name);
    std::erase_if(maps_, [name](const NamedMap& kept) { return kept.name == name; });
}

std::string MapStore::recased_name(const std::string& name, std::string_view wanted) const {
    const io::Path target = map_file_in(folder(), safe_map_name(wanted));
    std::error_code ignored;
    const bool is_another_file =
        is_occupied(target) && !std::filesystem::equivalent(target, file_of(name), ignored);
    return is_another_file ? vacant_name(wanted) : safe_map_name(wanted);
}

bool MapStore::make_way_for_change(const NamedMap& last_saved) const {
    const io::Path file = file_of(last_saved.name);
    if (!is_occupied(file)) return true;
    try {
        const std::string text = io::read_text(file, largest_map_file);
        if (battle::parse_map(text) != last_saved.map) return false;
        if (text != battle::map_text(last_saved.map))
            std::filesystem::copy_file(file, place_for_removed(last_saved.name));
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

io::Path MapStore::place_for_removed(const std::string& name) const {
    const io::Path removed = profile_.folder().value_or(io::Path{}) / removed_maps_folder;
    std::filesystem::create_directories(removed);
    return map_file_in(removed, first_vacant_name(safe_map_name(name), [&](const std::string& candidate) {
                           return is_occupied(map_file_in(removed, candidate));
                       }));
}

bool MapStore::attempt(const std::string& name, const std::function<void()>& change) {
    const auto complain = [&](std::string_view cause) {
        profile_.report(FileProblem::unwritable, fmt::format("{}/{}{}", maps_folder, name, map_extension),
                        cause);
        return false;
    };
    if (!profile_.folder()) return complain("there is no home folder; name one with --data-dir");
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
