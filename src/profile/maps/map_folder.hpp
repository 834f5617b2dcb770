#pragma once

#include "map_names.hpp"
#include "voxel_tanks/profile/data_folder.hpp"
#include "voxel_tanks/profile/maps/map_store.hpp"

namespace vt::profile {

class MapFolder {
public:
    explicit MapFolder(DataFolder& data) : data_(data) {}

    void scan();
    std::vector<std::string> names() const;
    std::set<std::string> unsaved_names() const;
    std::optional<MapContents> read(const std::string& name) const;

    std::string add(const NamedMap& wanted);
    std::string import(const NamedMap& wanted);
    std::string save(const NamedMap& opened, const battle::Map& changed);
    std::string rename(const std::string& name, std::string_view wanted);
    void remove(const std::string& name);
    void write_unsaved();

private:
    struct UnsavedMap {
        battle::Map map;
        battle::Map last_saved;
    };

    struct ListOrder {
        bool operator()(const std::string& one, const std::string& other) const {
            return is_listed_before(one, other);
        }
    };

    io::Path folder() const;
    io::Path file_of(const std::string& name) const;
    io::Path place_for_removed(const std::string& name) const;
    std::string vacant_name(std::string_view wanted) const;
    std::string recased_name(const std::string& name, std::string_view wanted) const;
    void write(const NamedMap& changed, const battle::Map& last_saved);
    bool make_way_for_change(const NamedMap& last_saved) const;
    bool attempt(const std::string& name, const std::function<void()>& change);

    DataFolder& data_;
    std::map<std::string, io::Path, ListOrder> files_;
    std::map<std::string, UnsavedMap> unsaved_;
};

}
