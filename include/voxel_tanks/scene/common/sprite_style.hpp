#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "voxel_tanks/core/direction.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::scene {

inline constexpr int baked_angles = 32;
inline constexpr int tread_frames = 3;

enum class SpriteFinish : std::uint8_t { plain, outlined, outlined_with_shadow, with_shadow };

struct NightLight {
    int lamp_angle = 0;
    Colour lamp;

    friend auto operator<=>(const NightLight&, const NightLight&) = default;
};

struct SpriteStyle {
    SpriteFinish finish = SpriteFinish::plain;
    int angle = 0;
    Colour paint;
    Colour barrel;
    int tread = 0;
    const voxel::Model* turret = nullptr;
    int recoil = 0;
    const voxel::Model* cargo = nullptr;
    const voxel::Model* trim = nullptr;
    std::optional<NightLight> night;
    std::vector<const voxel::Model*> attachments;
    voxel::View portrait_view = voxel::View::three_quarter;

    friend auto operator<=>(const SpriteStyle&, const SpriteStyle&) = default;
};

struct StyledModel {
    const voxel::Model& model;
    SpriteStyle style;
};

int angle_of(float turns);
float turns_of(Direction direction);
voxel::Model styled(voxel::Model model, const SpriteStyle& style);

}
