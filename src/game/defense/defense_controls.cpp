#include "voxel_tanks/game/defense/defense_controls.hpp"

#include "voxel_tanks/game/defense/defense_picking.hpp"

namespace vt::game {
namespace {

using defense::Pad;
using defense::PadId;

constexpr float drag_starts_within = 1.9F * scene::tile_voxels;
constexpr std::size_t longest_trail = 64;

PadId open_pad_nearest_the_gate(const defense::State& state) {
    const Point gate = centre_of(state.road.cells.front().cell);
    const auto distance_from_gate = [&](const Pad& pad) {
        const Point offset = centre_of(pad.cell) - gate;
        return std::pair{pad.buried, std::abs(offset.x) + std::abs(offset.y)};
    };
    return std::ranges::min(state.build_state.pads, {}, distance_from_gate).id;
}

}

DefenseControls::DefenseControls(const defense::State& state, const defense::Rules& rules,
                                 std::optional<PadId> cursor)
    : state_(state), rules_(rules), cursor_(cursor.value_or(open_pad_nearest_the_gate(state))) {}

void DefenseControls::point(const ui::Pointer& pointer, const scene::Camera& camera, ui::Density density,
                            std::optional<defense::OfferSlot> on_offer) {
    if (pointer.id == ui::second_mouse_button) {
        if (pointer.phase == ui::PointerPhase::down && !deselect()) select(std::nullopt);
        return;
    }
    if (drag_ && drag_->pointer != pointer.id && pointer.phase != ui::PointerPhase::down) return;
    const scene::Vec3 spot = camera.position_under(pointer.at);
    hovered_ = camera.view.holds(pointer.at) ? pad_near(state_, spot) : std::nullopt;
    if (pointer.phase == ui::PointerPhase::down) {
        const bool looks = !is_holding() && !on_offer && camera.view.holds(pointer.at);
        const auto attacker = looks ? attacker_near(state_, rules_, spot) : std::nullopt;
        return attacker ? inspect_attacker(attacker) : press(pointer, hovered_, on_offer);
    }
    if (!drag_) return;
    const float travel = density.pixels(density.distance(drag_->from, pointer.at));
    if (drag_->at || travel > std::min(density.pixels(ui::tap_slop), camera.pixels(drag_starts_within)))
        carry(*drag_, spot);
    if (pointer.phase == ui::PointerPhase::up) release(*std::exchange(drag_, std::nullopt));
}

void DefenseControls::press(const ui::Pointer& pointer, std::optional<PadId> pad,
                            std::optional<defense::OfferSlot> on_offer) {
    if (drag_) deselect();
    attacker_.reset();
    drag_ = {.pointer = pointer.id,
             .from = pointer.at,
             .pad = pad,
             .chooses_offer = on_offer && on_offer != offer_,
             .inspected_before = inspects_tower_ && pad == selected_};
    if (on_offer) {
        lifted_.reset();
        offer_ = on_offer;
    } else if (!is_holding()) {
        inspect(pad);
    }
}

void DefenseControls::carry(Drag& drag, scene::Vec3 to) {
    if (!is_holding() && has_tower(drag.pad)) lifted_ = drag.pad;
    drag.at = to;
}

void DefenseControls::release(const Drag& drag) {
    if (!drag.at)
        tap(drag);
    else if (hovered_ && is_holding())
        drop_on(*hovered_);
    else
        deselect();
    hovered_.reset();
}

void DefenseControls::tap(const Drag& drag) {
    if (drag.chooses_offer) {
        const bool fills_chosen_pad =
            chose_pad_ && selected_ && !has_tower(selected_) && !state_.build_state.pad(*selected_).buried;
        if (fills_chosen_pad) drop_on(*selected_);
    } else if (!is_holding()) {
        if (drag.inspected_before) inspect(std::nullopt);
    } else if (!drag.pad) {
        deselect();
    } else if (tap_inspects(*drag.pad)) {
        deselect();
        inspect(drag.pad);
    } else {
        drop_on(*drag.pad);
    }
}

bool DefenseControls::tap_inspects(PadId pad) const {
    const auto refusal =
        offer_ ? preview(state_, rules_, purchase_of(rules_, *offer_, pad)).refusal : std::nullopt;
    return refusal && refusal != defense::Refusal::gold;
}

void DefenseControls::inspect(std::optional<PadId> pad) {
    select(pad);
    inspects_tower_ = has_tower(pad);
}

void DefenseControls::inspect_attacker(const std::optional<defense::SpawnGroup>& group) {
    deselect();
    chose_pad_ = selling_ = false;
    attacker_ = group;
}

void DefenseControls::inspect_next_attacker() {
    inspect_attacker(item_after(groups_in_sight(state_, rules_), attacker_));
}

void DefenseControls::forget_choices() {
    chose_pad_ = is_busy();
    if (attacker_ && std::ranges::count(groups_in_sight(state_, rules_), *attacker_) == 0) attacker_.reset();
}

bool DefenseControls::has_tower(std::optional<PadId> pad) const {
    return pad && state_.build_state.pad(*pad).tower;
}

void DefenseControls::toggle_lift() {
    const bool lifts = !lifted_ && has_tower(selected_);
    deselect();
    select(selected_);
    if (lifts) lifted_ = selected_;
}

void DefenseControls::drop_on(PadId pad) {
    const auto command = dropping_on(pad);
    if (command) issue(*command);
    const bool snaps_back = command && lifted_ && preview(state_, rules_, *command).refusal;
    select(snaps_back ? lifted_ : pad);
    deselect();
}

void DefenseControls::select(std::optional<PadId> pad) {
    if (pad != cursor_) trail_.clear();
    inspects_tower_ = false;
    attacker_.reset();
    selected_ = pad;
    cursor_ = pad.value_or(cursor_);
    chose_pad_ = true;
    selling_ = false;
}

std::optional<defense::Command> DefenseControls::dropping_on(PadId pad) const {
    if (offer_) return purchase_of(rules_, *offer_, pad);
    if (lifted_ && lifted_ != pad) return defense::Move{*lifted_, pad};
    return std::nullopt;
}

bool DefenseControls::deselect() {
    const bool was_busy = is_busy() || attacker_;
    attacker_.reset();
    inspects_tower_ = false;
    lifted_.reset();
    offer_.reset();
    drag_.reset();
    return was_busy;
}

std::optional<PadId> DefenseControls::pad_towards(Direction direction) const {
    const Point from = centre_of(state_.build_state.pad(cursor_).cell);
    const auto effort = [&](const Pad& pad) {
        const Point offset = centre_of(pad.cell) - from;
        const Length ahead = along(offset, direction);
        const Length aside = std::abs(across(offset, direction));
        return std::tuple{ahead <= 0, aside > ahead, ahead + 3 * aside};
    };
    const Pad next = std::ranges::min(state_.build_state.pads, {}, effort);
    return std::get<0>(effort(next)) ? std::nullopt : std::optional{next.id};
}

void DefenseControls::move_cursor(Direction direction) {
    if (!trail_.empty() && trail_.back().direction == opposite(direction)) {
        cursor_ = trail_.back().from;
        trail_.pop_back();
    } else if (const auto next = pad_towards(direction)) {
        if (trail_.size() == longest_trail) trail_.erase(trail_.begin());
        trail_.push_back({std::exchange(cursor_, *next), direction});
    }
    select(cursor_);
}

void DefenseControls::use_cursor() {
    const Pad& pad = state_.build_state.pad(cursor_);
    if (is_holding()) return drop_on(cursor_);
    select(cursor_);
    if (pad.tower)
        lifted_ = cursor_;
    else if (!pad.buried)
        offer_ = unsold_offer_from(last_offer_, 1);
}

defense::OfferSlot DefenseControls::unsold_offer_from(defense::OfferSlot slot, int step) const {
    const std::vector<defense::Offer> offers = offers_in(state_, rules_);
    std::size_t index = index_of(slot) % offers.size();
    for (std::size_t tried = 0; tried < offers.size() && offers[index].sold; ++tried)
        index = (index + offers.size() + step) % offers.size();
    return static_cast<defense::OfferSlot>(index);
}

std::optional<defense::Offer> DefenseControls::held_offer() const {
    return offer_ ? std::optional{offers_in(state_, rules_).at(index_of(*offer_))} : std::nullopt;
}

void DefenseControls::browse_offers(int step) {
    if (offer_)
        last_offer_ =
            static_cast<defense::OfferSlot>(index_of(*offer_) + offers_in(state_, rules_).size() + step);
    deselect();
    offer_ = last_offer_ = unsold_offer_from(last_offer_, step);
}

void DefenseControls::build_at_cursor(defense::OfferSlot slot) {
    deselect();
    select(cursor_);
    issue(purchase_of(rules_, slot, cursor_));
}

void DefenseControls::issue(const defense::Command& command) {
    commands_.push_back(command);
    selling_ = false;
    if (std::holds_alternative<defense::Undo>(command)) deselect();
}

void DefenseControls::buy_twin() {
    chose_pad_ = true;
    if (selected_) issue(defense::BuyTwin{*selected_});
    if (!drag_) deselect();
}

void DefenseControls::change_aim() {
    chose_pad_ = true;
    if (!selected_) return;
    issue(defense::SetAim{
        *selected_, stepped(state_.build_state.pad(*selected_).tower.value_or(defense::Tower{}).aim, 1)});
    if (!drag_) deselect();
}

void DefenseControls::sell() {
    chose_pad_ = true;
    if (!has_tower(selected_)) return;
    deselect();
    if (std::exchange(selling_, true)) issue(defense::Sell{*selected_});
}

void DefenseControls::clear_rubble() {
    if (selected_) issue(defense::Clear{*selected_});
}

scene::PlacementState DefenseControls::placement(ui::Device device) const {
    const bool by_keys = has_buttons(device);
    scene::PlacementState placement{.cursor = by_keys ? std::optional{cursor_} : std::nullopt,
                                    .selected = chose_pad_ && !offer_ ? selected_ : std::nullopt,
                                    .held_from = lifted_};
    if (const auto offer = held_offer()) {
        placement.held = offer->tower();
        placement.affordable = offer->price <= state_.build_state.gold;
    }
    if (lifted_) placement.held = state_.build_state.pad(*lifted_).tower;
    if (drag_) placement.carried_at = drag_->at;
    const std::optional<PadId> target = by_keys ? cursor_ : hovered_;
    if (const auto command = target ? dropping_on(*target) : std::nullopt) {
        const defense::CommandResult answer = preview(state_, rules_, *command);
        placement.target = target;
        if (!answer.refusal) placement.result = answer.tower();
    }
    return placement;
}

}
