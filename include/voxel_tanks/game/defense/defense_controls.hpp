#pragma once

#include "voxel_tanks/defense/command.hpp"
#include "voxel_tanks/scene/defense/defense_scene.hpp"
#include "voxel_tanks/ui/input/distance.hpp"

namespace vt::game {

class DefenseControls {
public:
    DefenseControls(const defense::State& state, const defense::Rules& rules,
                    std::optional<defense::PadId> cursor = std::nullopt);

    void point(const ui::Pointer& pointer, const scene::Camera& camera, ui::Density density,
               std::optional<defense::OfferSlot> on_offer);
    void move_cursor(Direction direction);
    void use_cursor();
    void browse_offers(int step);
    void build_at_cursor(defense::OfferSlot slot);
    void toggle_lift();
    void buy_twin();
    void change_aim();
    void sell();
    void clear_rubble();
    void inspect_attacker(const std::optional<defense::SpawnGroup>& group);
    void inspect_next_attacker();
    void issue(const defense::Command& command);
    bool deselect();
    void forget_choices();

    defense::Commands take_commands() { return std::exchange(commands_, {}); }
    scene::PlacementState placement(ui::Device device) const;
    std::optional<defense::OfferSlot> offer() const { return offer_; }
    std::optional<defense::Offer> held_offer() const;
    const std::optional<defense::SpawnGroup>& inspected_attacker() const { return attacker_; }
    bool has_commands() const { return !commands_.empty(); }
    defense::PadId cursor() const { return cursor_; }
    bool is_selling() const { return selling_; }
    bool is_holding() const { return offer_ || lifted_; }
    bool is_moving_tower() const { return lifted_ && !drag_; }
    bool is_busy() const { return is_holding() || inspects_tower_; }

private:
    struct Drag {
        ui::PointerId pointer{};
        Pixel from;
        std::optional<defense::PadId> pad;
        bool chooses_offer = false;
        bool inspected_before = false;
        std::optional<scene::Vec3> at;
    };

    struct CursorStep {
        defense::PadId from;
        Direction direction;
    };

    void press(const ui::Pointer& pointer, std::optional<defense::PadId> pad,
               std::optional<defense::OfferSlot> on_offer);
    void carry(Drag& drag, scene::Vec3 to);
    void release(const Drag& drag);
    void tap(const Drag& drag);
    void inspect(std::optional<defense::PadId> pad);
    bool has_tower(std::optional<defense::PadId> pad) const;
    bool tap_inspects(defense::PadId pad) const;
    std::optional<defense::PadId> pad_towards(Direction direction) const;
    defense::OfferSlot unsold_offer_from(defense::OfferSlot slot, int step) const;
    void drop_on(defense::PadId pad);
    void select(std::optional<defense::PadId> pad);
    std::optional<defense::Command> dropping_on(defense::PadId pad) const;

    const defense::State& state_;
    const defense::Rules& rules_;
    defense::PadId cursor_{};
    std::optional<defense::PadId> selected_ = cursor_;
    std::optional<defense::PadId> lifted_;
    std::optional<defense::OfferSlot> offer_;
    defense::OfferSlot last_offer_{};
    std::optional<defense::PadId> hovered_;
    std::optional<defense::SpawnGroup> attacker_;
    std::optional<Drag> drag_;
    std::vector<CursorStep> trail_;
    bool inspects_tower_ = false;
    bool chose_pad_ = false;
    bool selling_ = false;
    defense::Commands commands_;
};

}
