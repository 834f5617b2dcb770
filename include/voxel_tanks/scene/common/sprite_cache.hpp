#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include "voxel_tanks/voxel/packed_bitmap.hpp"
#include "voxel_tanks/voxel/sprite.hpp"

namespace vt::scene {

inline constexpr int frames_kept_unpacked = 6;

template <class Key>
class SpriteCache {
public:
    bool contains(const Key& key) const { return entries_.contains(key); }
    std::int64_t frames() const { return frames_; }

    template <class Bake>
    const voxel::Sprite& get(const Key& key, Bake bake) {
        auto found = entries_.find(key);
        if (found == entries_.end()) found = entries_.emplace(key, Entry{bake()}).first;
        Entry& entry = found->second;
        if (entry.packed && !entry.sprite.picture)
            entry.sprite.picture = picture_of(entry.packed->unpacked());
        entry.last_used = frames_;
        return entry.sprite;
    }

    void end_frame() {
        ++frames_;
        for (auto& [key, entry] : entries_) {
            Picture& picture = entry.sprite.picture;
            if (frames_ - entry.last_used <= frames_kept_unpacked || picture.use_count() != 1) continue;
            if (!entry.packed) entry.packed.emplace(*picture);
            picture.reset();
        }
    }

    void forget_unused_for(int frames) {
        std::erase_if(entries_, [&](const auto& keyed) { return frames_ - keyed.second.last_used > frames; });
    }

    void keep_packed_within(std::size_t budget) {
        std::size_t bytes = 0;
        for (const auto& [key, entry] : entries_) bytes += entry.packed_bytes();
        while (bytes > budget) {
            const auto stalest = std::ranges::min_element(entries_, {}, [](const auto& keyed) {
                return std::pair{!keyed.second.packed, keyed.second.last_used};
            });
            bytes -= stalest->second.packed_bytes();
            if (stalest->second.sprite.picture)
                stalest->second.packed.reset();
            else
                entries_.erase(stalest);
        }
    }

private:
    struct Entry {
        voxel::Sprite sprite;
        std::optional<voxel::PackedBitmap> packed;
        std::int64_t last_used = 0;

        std::size_t packed_bytes() const { return packed ? packed->bytes() : 0; }
    };

    std::map<Key, Entry> entries_;
    std::int64_t frames_ = 0;
};

}
