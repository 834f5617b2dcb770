#include "voxel_tanks/game/defense/defense_tutorial.hpp"

#include <fmt/format.h>

#include "voxel_tanks/game/hints.hpp"

namespace vt::game {
namespace {

using profile::Hint;

bool has_pair(const defense::BuildState& build_state) {
    return std::ranges::any_of(build_state.pads, [&](const defense::Pad& one) {
        return one.tower && std::ranges::any_of(build_state.pads, [&](const defense::Pad& other) {
                   return other.id != one.id && other.tower && other.tower->matches(*one.tower);
               });
    });
}

bool is_full(const defense::BuildState& build_state) {
    return std::ranges::all_of(build_state.pads,
                               [](const defense::Pad& pad) { return pad.tower || pad.buried; });
}

std::optional<Hint> hint_followed_by(const defense::Event& event) {
    if (std::holds_alternative<defense::WaveStarted>(event)) return Hint::start;
    const auto* done = std::get_if<defense::CommandDone>(&event);
    for (const auto& [effect, hint] : {std::pair{defense::CommandEffect::built, Hint::build},
                                       {defense::CommandEffect::merged, Hint::merge},
                                       {defense::CommandEffect::cleared, Hint::clear}})
        if (done != nullptr && done->effect == effect) return hint;
    return std::nullopt;
}

}

void mark_hint_seen(const defense::Event& event, profile::Profile& profile) {
    if (const auto seen = hint_followed_by(event)) mark_learnt(*seen, profile);
}

std::optional<std::string> defense_hint(const defense::State& state, const Services& services,
                                        ui::Device device) {
    if (state.phase != defense::Phase::preparation) return std::nullopt;
    for (const auto& [hint, matters] : {std::pair{Hint::build, true},
                                        {Hint::start, true},
                                        {Hint::merge, has_pair(state.build_state)},
                                        {Hint::clear, is_full(state.build_state)}})
        if (matters && !services.settings().hints_seen.contains(hint))
            return ControlTexts(services, device)
                .with_keys(fmt::format("hint.{}", name_of(hint)),
                           has_buttons(device) ? name_of(device) : "pointer");
    return std::nullopt;
}

}
