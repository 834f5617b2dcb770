#pragma once

#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/siege/events.hpp"

namespace vt::game {

enum class LessonStep : std::uint8_t { buy, extend, combine, start, line_up, fire, drive };

constexpr auto names_of(LessonStep) {
    return name_list("buy", "extend", "combine", "start", "line_up", "fire", "drive");
}

struct Lesson {
    LessonStep step = LessonStep::start;
    std::optional<defense::OfferSlot> offer;
    std::optional<Point> from;
    std::optional<Point> place;
};

void mark_lesson_learnt(const siege::Event& event, profile::Profile& profile);
std::optional<Lesson> siege_lesson(const siege::State& state, const defense::Rules& rules,
                                   const std::set<profile::Hint>& learnt);

}
