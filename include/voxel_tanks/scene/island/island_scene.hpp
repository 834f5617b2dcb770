#pragma once

#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/scene/diorama/diorama_view.hpp"

namespace vt::scene {

struct IslandStop {
    int stars = 0;
    bool is_open = false;
};

struct IslandState {
    std::array<IslandStop, battle::mission_count> stops;
    Paint paint{};
    HullShape hull{};
};

class IslandScene {
public:
    IslandScene(Sprites& sprites, battle::MissionNumber chosen);

    void tick(battle::MissionNumber chosen, bool full_motion);
    void draw(ui::DrawList& list, Rect window, Rect stage, const IslandState& state);
    battle::MissionNumber stop_nearest(Pixel pixel, Rect stage) const;

private:
    Camera camera_on(Rect stage) const;
    void draw_stop(ModelRenderer& renderer, battle::MissionNumber mission, IslandStop stop) const;
    StyledModel player_pose(const IslandState& state) const;
    std::vector<StyledModel> figures(const IslandState& state) const;
    void draw_tank(ModelRenderer& renderer, const IslandState& state) const;

    Sprites& sprites_;
    DioramaView island_;
    float place_on_route_;
    float turns_ = 0.25F;
    Ticks clock_{};
    bool has_ordered_figures_ = false;
    int frames_shown_ = 0;
};

}
