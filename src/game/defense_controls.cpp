#include "voxel_tanks/game/defense_controls.hpp"

namespace vt::game {
namespace {

using defense::Pad;
using defense::PadId;

constexpr float touch_reach = 27;
constexpr float drag_starts_after = 8;

PadId open_pad_nearest_the_gate(const defense::State& state) {
    const Point gate = centre_of(state.road.cells.front().cell);
    const auto distance_from_gate = [&](const Pad& pad) {
        const Point offset = centre_of(pad.cell) - gate;
        return std::pair{pad.buried, std::abs(offset.x) + std::abs(offset.y)};
    };
    return std::ranges::min(state.build_state.pads, {}, distance_from_gate).id;
}

}

DefenseControls::DefenseControls(const defense::State& state, const defense::Rules& rules)
    : state_(state), rules_(rules), cursor_(open_pad_nearest_the_gate(state)) {}

std::optional<PadId> DefenseControls::pad_near(scene::Vec3 spot) const {
    const auto distance = [&](const Pad& pad) {
        const scene::Vec3 offset = scene::position_of(centre_of(pad.cell)) - spot;
        return std::hypot(offset.x, offset.y);
    };
    const Pad nearest = std::ranges::min(state_.build_state.pads, {}, distance);
    return distance(nearest) <= touch_reach ? std::optional{nearest.id} : std::nullopt;
}

void DefenseControls::point(const ui::Pointer& pointer, const scene::Camera& camera,
                            std::optional<defense::TowerKind> on_offer) {
    if (drag_ && drag_->pointer != pointer.id && pointer.phase != ui::PointerPhase::down) return;
    const scene::Vec3 spot = camera.position_under(pointer.at);
    hovered_ = camera.view.holds(pointer.at) ? pad_near(spot) : std::nullopt;
    if (pointer.phase == ui::PointerPhase::down) return press(pointer, hovered_, on_offer);
    if (!drag_) return;
    const Pixel travel = pointer.at - drag_->from;
    if (drag_->at || std::hypot(real(travel.x), real(travel.y)) > camera.pixels(drag_starts_after))
        drag_->at = spot;
    if (pointer.phase == ui::PointerPhase::up) release(*std::exchange(drag_, std::nullopt));
}

void DefenseControls::press(const ui::Pointer& pointer, std::optional<PadId> pad,
                            std::optional<defense::TowerKind> on_offer) {
    if (drag_) deselect();
    const bool takes_another = pad && lifted_ && state_.build_state.pad(*pad).tower && tap_inspects(*pad);
    if (takes_another) deselect();
    drag_ = {pointer.id, pointer.at, on_offer ? on_offer == offer_ : is_holding()};
    if (on_offer) {
        lifted_.reset();
        offer_ = on_offer;
    } else if (!is_holding()) {
        tap(pad);
    }
}

void DefenseControls::release(const Drag& drag) {
    const bool fills_chosen_pad = offer_ && chose_pad_ && selected_ &&
                                  !state_.build_state.pad(*selected_).tower &&
                                  !state_.build_state.pad(*selected_).buried;

    if (drag.at || drag.held_before) {
        if (!drag.at && hovered_ && tap_inspects(*hovered_)) {
            deselect();
            return tap(std::exchange(hovered_, std::nullopt));
        }
        if (hovered_ && is_holding())
            tap(hovered_);
        else
            deselect();
    } else if (fills_chosen_pad) {
        drop_on(*selected_);
    }
    hovered_.reset();
}

bool DefenseControls::tap_inspects(PadId pad) const {
    const auto command = dropping_on(pad);
    if (!command) return false;
    const defense::CommandResult answer = query(state_, rules_, *command);
    return answer.refusal ? answer.refusal != defense::Refusal::gold
                          : answer.action == defense::ActionKind::swapped;
}

void DefenseControls::tap(std::optional<PadId> pad) {
    if (pad && is_holding()) return drop_on(*pad);
    select(pad);
    if (pad && state_.build_state.pad(*pad).tower) lifted_ = pad;
}

void DefenseControls::drop_on(PadId pad) {
    const auto command = dropping_on(pad);
    if (command) issue(*command);
    const bool snaps_back = command && lifted_ && query(state_, rules_, *command).refusal;
    select(snaps_back ? lifted_ : pad);
    deselect();
}

void DefenseControls::select(std::optional<PadId> pad) {
    selected_ = pad;
    cursor_ = pad.value_or(cursor_);
    chose_pad_ = true;
    selling_ = false;
}

std::optional<defense::Command> DefenseControls::dropping_on(PadId pad) const {
    if (offer_) return defense::Build{pad, *offer_};
    if (lifted_ && lifted_ != pad) return defense::Move{*lifted_, pad};
    return std::nullopt;
}

bool DefenseControls::deselect() {
    const bool was_holding = is_holding();
    lifted_.reset();
    offer_.reset();
    drag_.reset();
    return was_holding;
}

void DefenseControls::move_cursor(Direction direction) {
    const Point from = centre_of(state_.build_state.pad(cursor_).cell);
    const auto effort = [&](const Pad& pad) {
        const Point offset = centre_of(pad.cell) - from;
        const Length ahead = along(offset, direction);
        const Length aside = std::abs(across(offset, direction));
        return std::tuple{ahead <= 0, aside > ahead, ahead + 3 * aside};
    };
    const Pad next = std::ranges::min(state_.build_state.pads, {}, effort);
    select(std::get<0>(effort(next)) ? cursor_ : next.id);
}

void DefenseControls::use_cursor() {
    const Pad& pad = state_.build_state.pad(cursor_);
    if (is_holding() || pad.tower || pad.buried)
        tap(cursor_);
    else
        offer_ = last_offer_;
}

void DefenseControls::browse_offers(int step) {
    if (offer_) last_offer_ = stepped(*offer_, step);
    deselect();
    offer_ = last_offer_;
}

void DefenseControls::build_at_cursor(defense::TowerKind kind) {
    deselect();
    select(cursor_);
    issue(defense::Build{cursor_, kind});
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
    if (!selected_ || !state_.build_state.pad(*selected_).tower) return;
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
    if (offer_) placement.held = {.kind = *offer_};
    placement.affordable = !offer_ || rules_.of(*offer_).price <= state_.build_state.gold;
    if (lifted_) placement.held = state_.build_state.pad(*lifted_).tower;
    if (drag_) placement.carried_at = drag_->at;
    const std::optional<PadId> target = by_keys ? cursor_ : hovered_;
    if (const auto command = target ? dropping_on(*target) : std::nullopt) {
        const defense::CommandResult answer = query(state_, rules_, *command);
        placement.target = target;
        if (!answer.refusal) placement.result = answer.tower();
    }
    return placement;
}

}
