#include "voxel_tanks/profile/maps/map_store.hpp"

#include "../games/file_names.hpp"
#include "map_folder.hpp"
#include "voxel_tanks/profile/profile.hpp"

namespace vt::profile {

MapStore::MapStore(Profile& profile)
    : profile_(profile), folder_(std::make_unique<MapFolder>(profile.data_folder())) {
    refresh();
}

// NOLINTNEXTLINE(bugprone-exception-escape): clang-tidy cannot tell that a throw is out of reach.
MapStore::~MapStore() {
    profile_.finish_file_tasks();
    folder_->write_unsaved();
}

const MapContents* MapStore::request(const std::string& name) {
    if (requested_.insert(name).second)
        profile_.disk_tasks().post([this, name] {
            return [this, name, contents = folder_->read(name)] {
                if (contents) contents_.insert_or_assign(name, *contents);
            };
        });
    const auto known = contents_.find(name);
    return known == contents_.end() ? nullptr : &known->second;
}

const NamedMap* MapStore::find(const std::string& name) const {
    const auto known = contents_.find(name);
    return known == contents_.end() ? nullptr : std::get_if<NamedMap>(&known->second);
}

std::filesystem::path MapStore::folder() const {
    return profile_.data_folder().path_to(maps_folder);
}

std::string MapStore::vacant_name(std::string_view wanted) const {
    return vacant_map_name(wanted, names_);
}

void MapStore::refresh() {
    profile_.disk_tasks().post([this] {
        folder_->scan();
        return [this, names = folder_->names()]() mutable {
            names_ = std::move(names);
            requested_.clear();
            for (std::size_t place = 0; place < std::min(maps_read_at_once, names_.size()); ++place)
                request(names_[place]);
        };
    });
}

void MapStore::add(const NamedMap& wanted, OnStored done) {
    post_change([wanted](MapFolder& folder) { return folder.add(wanted); }, std::move(done));
}

void MapStore::import(const NamedMap& wanted, OnStored done) {
    post_change([wanted](MapFolder& folder) { return folder.import(wanted); }, std::move(done));
}

void MapStore::save(const std::shared_ptr<NamedMap>& last_saved, const battle::Map& changed, OnStored done) {
    post_change(
        [last_saved, changed](MapFolder& folder) {
            *last_saved = {folder.save(*last_saved, changed), changed};
            return last_saved->name;
        },
        std::move(done));
}

void MapStore::rename(const std::string& name, const std::string& wanted, OnStored done) {
    post_change([name, wanted](MapFolder& folder) { return folder.rename(name, wanted); }, std::move(done));
}

void MapStore::remove(const std::string& name, OnStored done) {
    post_change(
        [name](MapFolder& folder) {
            folder.remove(name);
            return name;
        },
        std::move(done));
}

void MapStore::post_change(std::function<std::string(MapFolder&)> change, OnStored done) {
    profile_.disk_tasks().post([this, change = std::move(change), done = std::move(done)] {
        const std::string name = change(*folder_);
        return [this, name, done, names = folder_->names(), unsaved = folder_->unsaved_names(),
                contents = folder_->read(name)]() mutable {
            names_ = std::move(names);
            only_in_memory_ = std::move(unsaved);
            contents_.erase(name);
            if (contents) contents_.emplace(name, std::move(*contents));
            done(name);
        };
    });
}

}
