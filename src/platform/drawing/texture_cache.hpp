#pragma once

#include <map>

#include "../sdl.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::platform {

struct CachedTexture {
    Texture texture;
    Seed serial = 0;
    Size size;
    Pixel offset;
    std::optional<std::weak_ptr<const Bitmap>> source;
    int frames_unused = 0;
};

template <class Key>
class TextureCache {
public:
    template <class Make>
    const CachedTexture& get(const Key& key, Make make) {
        auto found = textures_.find(key);
        if (found == textures_.end()) found = textures_.emplace(key, make()).first;
        found->second.frames_unused = 0;
        return found->second;
    }

    void drop_unused_for(int frames_kept) {
        for (auto entry = textures_.begin(); entry != textures_.end();) {
            CachedTexture& cached = entry->second;
            const bool orphaned = cached.frames_unused > 0 && cached.source && cached.source->expired();
            entry =
                cached.frames_unused++ > frames_kept || orphaned ? textures_.erase(entry) : std::next(entry);
        }
    }

    void clear() { textures_.clear(); }
    std::size_t size() const { return textures_.size(); }

private:
    std::map<Key, CachedTexture> textures_;
};

}
