#include "voxel_tanks/scene/common/sprite_cache.hpp"

#include "support/catch.hpp"

namespace vt::test::scene_tests {

using namespace scene;

namespace {

struct CountedBakes {
    static Bitmap striped() {
        Bitmap bitmap({7, 3});
        for (int x = 1; x < 6; ++x)
            bitmap.at(x, 1) = bitmap.at(x, 2) = faded(rgb(0x204060), x < 3 ? 0.5F : 1);
        return bitmap;
    }

    const voxel::Sprite& sprite() {
        return cache.get(1, [this] {
            ++bakes;
            return voxel::Sprite{picture_of(striped()), {2, 1}};
        });
    }

    void wait(int frames) {
        for (int frame = 0; frame < frames; ++frame) cache.end_frame();
    }

    SpriteCache<int> cache;
    int bakes = 0;
};

}

TEST_CASE("an idle sprite gives up its pixels, and comes back the same without a second bake") {
    CountedBakes counted;
    const std::weak_ptr<const Bitmap> first = counted.sprite().picture;
    counted.wait(frames_kept_unpacked);
    CHECK_FALSE(first.expired());
    counted.wait(1);
    CHECK(first.expired());
    CHECK(*counted.sprite().picture == CountedBakes::striped());
    CHECK(counted.sprite().origin == Pixel{2, 1});
    CHECK(counted.bakes == 1);
}

TEST_CASE("a sprite whose picture is held elsewhere stays the same picture") {
    CountedBakes counted;
    const Picture held = counted.sprite().picture;
    counted.wait(2 * frames_kept_unpacked);
    CHECK(counted.sprite().picture == held);
}

TEST_CASE("a sprite is forgotten only after it has been idle for long enough") {
    CountedBakes counted;
    counted.sprite();
    counted.wait(20);
    counted.cache.forget_unused_for(20);
    CHECK(counted.cache.contains(1));
    counted.cache.forget_unused_for(19);
    CHECK_FALSE(counted.cache.contains(1));
}

TEST_CASE("beyond its budget, the cache forgets the sprites that have been idle longest") {
    SpriteCache<int> cache;
    for (int key = 0; key < 3; ++key) {
        cache.get(key, [] { return voxel::Sprite{picture_of(CountedBakes::striped())}; });
        for (int frame = 0; frame <= frames_kept_unpacked; ++frame) cache.end_frame();
    }
    cache.keep_packed_within(2 * voxel::PackedBitmap(CountedBakes::striped()).bytes());
    CHECK_FALSE(cache.contains(0));
    CHECK((cache.contains(1) && cache.contains(2)));
}

TEST_CASE("a sprite in use outlasts any budget") {
    CountedBakes counted;
    counted.sprite();
    counted.wait(frames_kept_unpacked + 1);
    counted.sprite();
    counted.cache.keep_packed_within(0);
    CHECK(*counted.sprite().picture == CountedBakes::striped());
    CHECK(counted.bakes == 1);
}

}
