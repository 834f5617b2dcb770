#pragma once

#include <map>
#include <tuple>

#include "voxel_tanks/core/direction.hpp"
#include "voxel_tanks/scene/common/smoke_shade.hpp"
#include "voxel_tanks/voxel/bake.hpp"

namespace vt::scene {

inline constexpr int baked_angles = 32;
inline constexpr int tread_frames = 3;
inline constexpr int ring_steps = 24;
inline constexpr int largest_puff = 9;

enum class SpriteFinish : std::uint8_t { plain, outlined, outlined_with_shadow, with_shadow };

struct SpriteStyle {
    SpriteFinish finish = SpriteFinish::plain;
    int angle = 0;
    Colour paint;
    Colour barrel;
    int tread = 0;
    bool joins_north = false;
    bool joins_west = false;
    const voxel::Model* trim = nullptr;

    auto fields() const {
        return std::tie(finish, angle, paint, barrel, tread, joins_north, joins_west, trim);
    }
    friend bool operator<(const SpriteStyle& one, const SpriteStyle& other) {
        return one.fields() < other.fields();
    }
};

int angle_of(float turns);
float turns_of(Direction direction);
voxel::Model styled(voxel::Model model, const SpriteStyle& style);

class Sprites {
public:
    explicit Sprites(const voxel::Library& library);

    const voxel::Library& library() const { return library_; }

    const voxel::Sprite& of(const voxel::Model& model, const SpriteStyle& style = {});
    const voxel::Sprite& of(std::string_view model, const SpriteStyle& style = {}) {
        return of(library_.model(model), style);
    }
    const voxel::Sprite& puff(SmokeShade shade, int radius);
    void forget_unused();
    const Picture& reload_ring(Colour colour, int steps_filled);
    const Picture& headlight(Direction direction) const { return headlights_[index_of(direction)]; }
    const Picture& glow() const { return glow_; }
    const Picture& scorch() const { return scorch_; }
    const Picture& shield_bubble() const { return shield_bubble_; }

private:
    const voxel::Library& library_;
    std::map<std::pair<const voxel::Model*, SpriteStyle>, voxel::Sprite> models_;
    decltype(models_) earlier_models_;
    std::int64_t frames_ = 0;
    std::map<std::pair<SmokeShade, int>, voxel::Sprite> puffs_;
    std::map<std::pair<Colour, int>, Picture> reload_rings_;
    std::array<Picture, directions.size()> headlights_;
    Picture glow_;
    Picture scorch_;
    Picture shield_bubble_;
};

}
