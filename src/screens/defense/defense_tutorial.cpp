#include "defense_tutorial.hpp"

#include <fmt/format.h>

#include "../common/control_texts.hpp"

namespace vt::screens {
namespace {

using profile::Lesson;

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

std::optional<Lesson> lesson_taught_by(const defense::Event& event) {
    if (std::holds_alternative<defense::WaveStarted>(event)) return Lesson::start;
    const auto* done = std::get_if<defense::CommandDone>(&event);
    for (const auto& [action, lesson] : {std::pair{defense::ActionKind::built, Lesson::build},
                                         {defense::ActionKind::merged, Lesson::merge},
                                         {defense::ActionKind::cleared, Lesson::clear}})
        if (done != nullptr && done->action == action) return lesson;
    return std::nullopt;
}

}

void learn_from(Context& context, const defense::Event& event) {
    if (const auto learnt = lesson_taught_by(event))
        context.profile.change_settings(
            [&](profile::Settings& settings) { settings.lessons_learnt.insert(*learnt); });
}

std::optional<std::string> defense_advice(const Context& context, const defense::State& state) {
    if (state.phase != defense::Phase::preparation) return std::nullopt;
    for (const auto& [lesson, matters] : {std::pair{Lesson::build, true},
                                          {Lesson::start, true},
                                          {Lesson::merge, has_pair(state.build_state)},
                                          {Lesson::clear, is_full(state.build_state)}})
        if (matters && !context.settings().lessons_learnt.contains(lesson))
            return control_text(context, fmt::format("hint.{}", name_of(lesson)),
                                has_buttons(context.device) ? name_of(context.device) : "pointer");
    return std::nullopt;
}

}
