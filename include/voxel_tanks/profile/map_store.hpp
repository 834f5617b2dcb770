#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/map_error.hpp"
#include "voxel_tanks/io/files.hpp"

namespace vt::profile {

class Profile;

inline constexpr std::size_t longest_map_name = 40;
inline constexpr std::string_view removed_maps_folder = "maps/removed";

struct NamedMap {
    std::string name;
    battle::Map map;

    friend bool operator==(const NamedMap&, const NamedMap&) = default;
};

struct BrokenMap {
    std::string name;
    std::string cause;
    std::optional<battle::MapError> error;
};

class MapStore {
public:
    explicit MapStore(Profile& profile);

    const std::vector<NamedMap>& maps() const { return maps_; }
    const std::vector<BrokenMap>& broken() const { return broken_; }
    const NamedMap* find(std::string_view name) const;
    bool is_only_in_memory(std::string_view name) const;
    std::string vacant_name(std::string_view wanted) const;

    void refresh();
    std::string add(std::string_view wanted, const battle::Map& map);
    std::string adopt(std::string_view wanted, const battle::Map& map);
    std::string keep(const NamedMap& opened, const battle::Map& changed);
    std::string rename(const std::string& name, std::string_view wanted);
    bool remove(const std::string& name);

private:
    io::Path folder() const;
    io::Path prepared_folder() const;
    io::Path file_of(const std::string& name) const;
    std::string recased_name(const std::string& name, std::string_view wanted) const;
    void read(const io::Path& file);
    battle::Map last_saved_version(const NamedMap& kept) const;
    void store(const NamedMap& kept, const battle::Map& last_saved);
    void list(const NamedMap& kept);
    void unlist(const std::string& name);
    bool make_way_for_change(const NamedMap& last_saved) const;
    io::Path place_for_removed(const std::string& name) const;
    bool attempt(const std::string& name, const std::function<void()>& change);

    Profile& profile_;
    std::vector<NamedMap> maps_;
    std::vector<BrokenMap> broken_;
    std::map<std::string, io::Path, std::less<>> files_;
    std::map<std::string, battle::Map, std::less<>> last_saved_of_unsaved_;
};

}
