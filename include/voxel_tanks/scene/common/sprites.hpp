#pragma once

#include <tuple>

#include "voxel_tanks/io/task_queue.hpp"
#include "voxel_tanks/scene/common/camera.hpp"
#include "voxel_tanks/scene/common/sprite_cache.hpp"
#include "voxel_tanks/scene/common/sprite_style.hpp"
#include "voxel_tanks/voxel/library.hpp"
#include "voxel_tanks/voxel/sprite.hpp"

namespace vt::scene {

inline constexpr int ring_steps = 24;
inline constexpr int portrait_side = 192;

enum class CubeFinish : std::uint8_t { lit, glowing, outlined };

class Sprites {
public:
    explicit Sprites(const voxel::Library& library);

    const voxel::Library& library() const { return library_; }
    io::TaskQueue& baking_queue() { return baking_queue_; }
    const io::TaskQueue& baking_queue() const { return baking_queue_; }

    const voxel::Sprite& of(const voxel::Model& model, const SpriteStyle& style, const Camera& camera);
    void bake_ahead(std::vector<StyledModel> subjects, const Camera& camera);
    const voxel::Sprite& cube(Colour colour, int side_in_pixels, CubeFinish finish, voxel::View view);
    const Picture& portrait(const StyledModel& subject);
    const Picture& thumbnail(const StyledModel& subject);
    void bake_portrait_ahead(const StyledModel& subject);
    const Picture& reload_ring(Colour colour, int steps_filled, int side_in_pixels);
    void forget_unused();

    const Picture& headlight(Direction direction) const { return headlights_[index_of(direction)]; }
    const Picture& glow() const { return glow_; }
    const Picture& scorch() const { return scorch_; }
    const Picture& shield_bubble() const { return shield_bubble_; }

private:
    using ModelKey = std::tuple<const voxel::Model*, SpriteStyle, int, voxel::View>;

    const voxel::Library& library_;
    SpriteCache<ModelKey> models_;
    SpriteCache<std::tuple<Colour, int, CubeFinish, voxel::View>> cubes_;
    SpriteCache<std::pair<const voxel::Model*, SpriteStyle>> portraits_;
    SpriteCache<std::pair<const voxel::Model*, SpriteStyle>> thumbnails_;
    SpriteCache<std::pair<const voxel::Model*, SpriteStyle>> portraits_baked_ahead_;
    SpriteCache<std::tuple<Colour, int, int>> reload_rings_;
    std::array<Picture, directions.size()> headlights_;
    Picture glow_;
    Picture scorch_;
    Picture shield_bubble_;
    io::TaskQueue baking_queue_;
};

Bitmap portrait_of(const voxel::Model& model, float turns, int side,
                   voxel::View view = voxel::View::three_quarter);

}
