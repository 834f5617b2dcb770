#pragma once

#include <map>

#include "sdl.hpp"

namespace vt::platform {

struct CachedTexture {
    Texture texture;
    Size size;
    Rect ink;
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

    void end_frame() {
        for (auto& entry : textures_) ++entry.second.frames_unused;
        std::erase_if(textures_, [](const auto& entry) {
            const CachedTexture& cached = entry.second;
            return cached.frames_unused > frames_kept || (cached.source && cached.source->expired());
        });
    }

    void clear() { textures_.clear(); }
    std::size_t size() const { return textures_.size(); }

private:
    static constexpr int frames_kept = 180;

    std::map<Key, CachedTexture> textures_;
};

}
