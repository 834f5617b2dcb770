#pragma once

#include <algorithm>
#include <map>

#include "voxel_tanks/core/graphics/raster.hpp"

namespace vt::platform {

template <class Key, class Value>
class FrameCache {
public:
    template <class Make>
    const Value& get(const Key& key, Make make, const Picture& source = nullptr) {
        auto found = entries_.find(key);
        if (found == entries_.end())
            found = entries_.emplace(key, Entry{make(), source, source != nullptr}).first;
        found->second.frames_unused = 0;
        return found->second.value;
    }

    void drop_unused_for(int frames_kept) {
        for (auto place = entries_.begin(); place != entries_.end();) {
            Entry& entry = place->second;
            const bool orphaned = entry.frames_unused > 0 && entry.has_source && entry.source.expired();
            place =
                entry.frames_unused++ > frames_kept || orphaned ? entries_.erase(place) : std::next(place);
        }
    }

    void drop_idle_beyond(std::size_t budget, auto bytes_of) {
        std::size_t idle_bytes = 0;
        for (const auto& [key, entry] : entries_)
            if (entry.frames_unused > 1) idle_bytes += bytes_of(entry.value);
        while (idle_bytes > budget) {
            const auto stalest = std::ranges::max_element(
                entries_, {}, [](const auto& keyed) { return keyed.second.frames_unused; });
            idle_bytes -= bytes_of(stalest->second.value);
            entries_.erase(stalest);
        }
    }

    void clear() { entries_.clear(); }
    std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        Value value;
        std::weak_ptr<const Bitmap> source;
        bool has_source = false;
        int frames_unused = 0;
    };

    std::map<Key, Entry> entries_;
};

inline constexpr int frames_kept_unused = 150;

}
