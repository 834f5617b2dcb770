#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/map_error.hpp"

namespace vt::profile {

class MapFolder;
class Profile;

inline constexpr std::size_t longest_map_name = 40;
inline constexpr std::size_t maps_read_at_once = 16;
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

using MapContents = std::variant<NamedMap, BrokenMap>;

class MapStore {
public:
    using OnStored = std::function<void(const std::string& name)>;

    explicit MapStore(Profile& profile);
    ~MapStore();
    MapStore(const MapStore&) = delete;
    MapStore& operator=(const MapStore&) = delete;

    const std::vector<std::string>& names() const { return names_; }
    const MapContents* request(const std::string& name);
    const NamedMap* find(const std::string& name) const;
    bool is_only_in_memory(const std::string& name) const { return only_in_memory_.contains(name); }
    std::filesystem::path folder() const;
    std::string vacant_name(std::string_view wanted) const;

    void refresh();
    void add(const NamedMap& wanted, OnStored done);
    void import(const NamedMap& wanted, OnStored done);
    void save(const std::shared_ptr<NamedMap>& last_saved, const battle::Map& changed, OnStored done);
    void rename(const std::string& name, const std::string& wanted, OnStored done);
    void remove(const std::string& name, OnStored done);

private:
    void post_change(std::function<std::string(MapFolder&)> change, OnStored done);

    Profile& profile_;
    std::unique_ptr<MapFolder> folder_;
    std::vector<std::string> names_;
    std::map<std::string, MapContents> contents_;
    std::set<std::string> requested_;
    std::set<std::string> only_in_memory_;
};

}
