#include "defense_coach.hpp"

#include <fmt/format.h>

#include "control_texts.hpp"

namespace vt::screens {
namespace {

using storage::Lesson;

bool has_pair(const defense::Estate& estate) {
    return std::ranges::any_of(estate.pads, [&](const defense::Pad& one) {
        return one.tower && std::ranges::any_of(estate.pads, [&](const defense::Pad& other) {
                   return other.id != one.id && other.tower && other.tower->matches(*one.tower);
               });
    });
}

bool is_full(const defense::Estate& estate) {
    return std::ranges::all_of(estate.pads, [](const defense::Pad& pad) { return pad.tower || pad.buried; });
}

std::optional<Lesson> lesson_taught_by(const defense::Event& event) {
    if (std::holds_alternative<defense::WaveStarted>(event)) return Lesson::start;
    const auto* done = std::get_if<defense::Done>(&event);
    for (const auto& [deed, lesson] : {std::pair{defense::Deed::built, Lesson::build},
                                       {defense::Deed::merged, Lesson::merge},
                                       {defense::Deed::cleared, Lesson::clear}})
        if (done != nullptr && done->deed == deed) return lesson;
    return std::nullopt;
}

}

void learn_from(Context& context, const defense::Event& event) {
    if (const auto learnt = lesson_taught_by(event))
        context.profile.change_settings(
            [&](storage::Settings& settings) { settings.lessons_learnt.insert(*learnt); });
}

std::optional<std::string> defense_advice(const Context& context, const defense::State& state) {
    if (state.phase != defense::Phase::preparation) return std::nullopt;
    for (const auto& [lesson, matters] : {std::pair{Lesson::build, true},
                                          {Lesson::start, true},
                                          {Lesson::merge, has_pair(state.estate)},
                                          {Lesson::clear, is_full(state.estate)}})
        if (matters && !context.settings().lessons_learnt.contains(lesson))
            return control_text(context, fmt::format("hint.{}", name_of(lesson)),
                                has_buttons(context.device) ? name_of(context.device) : "pointer");
    return std::nullopt;
}

}
