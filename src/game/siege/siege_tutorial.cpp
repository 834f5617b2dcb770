#include "voxel_tanks/game/siege/siege_tutorial.hpp"

#include "voxel_tanks/ai/siege_bot.hpp"
#include "voxel_tanks/game/hints.hpp"

namespace vt::game {
namespace {

using defense::Pad;

constexpr int towers_of_a_first_line = 2;
constexpr int tiles_of_a_first_drive = 5;
constexpr int cells_survived_under_fire = 2;

std::optional<profile::Hint> hint_proved_by(const siege::Event& event) {
    const auto* on_site = std::get_if<defense::Event>(&event);
    const auto* done = std::get_if<defense::CommandDone>(on_site);
    if (std::get_if<defense::WaveCleared>(on_site) != nullptr) return profile::Hint::buy;
    if (done != nullptr && done->effect == defense::CommandEffect::merged) return profile::Hint::combine;
    return std::nullopt;
}

std::optional<Lesson> purchase_for(const defense::BuildState& built, const Pad& pad, LessonStep step) {
    for (std::uint8_t slot = 0; const defense::Offer& offer : built.offers) {
        const defense::OfferSlot here{slot++};
        if (!offer.sold && offer.price <= built.gold && !pad.buried &&
            (!pad.tower || pad.tower->matches(offer.tower())))
            return Lesson{.step = step, .offer = here, .place = centre_of(pad.cell)};
    }
    return std::nullopt;
}

Lesson first_building_lesson(const defense::BuildState& built) {
    const auto towers =
        std::ranges::count_if(built.pads, [](const Pad& pad) { return pad.tower.has_value(); });
    const Pad next = std::ranges::min(built.pads, {}, [](const Pad& pad) { return pad.tower || pad.buried; });
    return (towers < towers_of_a_first_line
                ? purchase_for(built, next, towers == 0 ? LessonStep::buy : LessonStep::extend)
                : std::nullopt)
        .value_or(Lesson{});
}

std::optional<Lesson> merging_lesson(const defense::BuildState& built) {
    for (const Pad& pad : built.pads) {
        if (!pad.tower) continue;
        if (const auto lesson = purchase_for(built, pad, LessonStep::combine)) return lesson;
        for (const Pad& other : built.pads)
            if (other.id > pad.id && other.tower && other.tower->matches(*pad.tower))
                return Lesson{
                    .step = LessonStep::combine, .from = centre_of(other.cell), .place = centre_of(pad.cell)};
    }
    return std::nullopt;
}

std::ptrdiff_t first_cell_on(const siege::LineOfFire& line, const defense::State& site) {
    const std::vector<const Pad*> towers = towers_on(line, site.build_state.pads);
    const auto is_hit_with_a_charge = [&](const defense::RoadCell& paved) {
        const Point middle = centre_of(paved.cell);
        return line.distance_beside(middle) <= tile_length &&
               std::ranges::any_of(towers, [&](const Pad* pad) {
                   return line.distance_to(centre_of(pad->cell)) < line.distance_to(middle);
               });
    };
    return std::ranges::find_if(site.road.cells, is_hit_with_a_charge) - site.road.cells.begin();
}

std::ptrdiff_t first_cell_under_fire(const defense::State& site, const defense::Rules& rules) {
    const auto is_in_range = [&](const defense::RoadCell& paved) {
        return std::ranges::any_of(site.build_state.pads, [&](const Pad& pad) {
            return pad.tower &&
                   within(centre_of(pad.cell), centre_of(paved.cell), reach_of(rules, *pad.tower));
        });
    };
    return std::ranges::find_if(site.road.cells, is_in_range) - site.road.cells.begin();
}

std::optional<Lesson> charging_lesson(const siege::State& state, const defense::Rules& rules,
                                      LessonStep step) {
    const battle::Tank& tank = state.tank();
    std::vector<ai::FiringPost> posts = ai::posts_behind_towers(state);
    if (!tank.alive || posts.empty()) return std::nullopt;
    const auto cell_hit_from = [&](ai::FiringPost post) { return first_cell_on(post.line(), state.site); };
    const std::ptrdiff_t last_busy_cell =
        std::max(cell_hit_from(std::ranges::min(posts, {}, cell_hit_from)),
                 first_cell_under_fire(state.site, rules) + cells_survived_under_fire);
    if (step == LessonStep::line_up && first_cell_on(siege::line_of_fire(tank), state.site) <= last_busy_cell)
        return Lesson{.step = LessonStep::fire};
    std::erase_if(posts, [&](ai::FiringPost post) {
        return step == LessonStep::drive ? steps_between(post.spot, tank.tile()) < tiles_of_a_first_drive
                                         : cell_hit_from(post) > last_busy_cell;
    });
    if (posts.empty()) return std::nullopt;
    const ai::FiringPost nearest = std::ranges::min(
        posts, {}, [&](ai::FiringPost post) { return steps_between(post.spot, tank.tile()); });
    return Lesson{.step = step, .from = tank.position, .place = battle::hull_centre(nearest.spot)};
}

}

void mark_lesson_learnt(const siege::Event& event, profile::Profile& profile) {
    if (const auto proved = hint_proved_by(event)) mark_learnt(*proved, profile);
}

std::optional<Lesson> siege_lesson(const siege::State& state, const defense::Rules& rules,
                                   const std::set<profile::Hint>& learnt) {
    if (state.is_over()) return std::nullopt;
    if (state.is_in_wave() && !learnt.contains(profile::Hint::charge))
        return charging_lesson(state, rules, LessonStep::line_up);
    if (state.is_in_wave())
        return learnt.contains(profile::Hint::drive) ? std::nullopt
                                                     : charging_lesson(state, rules, LessonStep::drive);
    if (!learnt.contains(profile::Hint::buy)) return first_building_lesson(state.site.build_state);
    return learnt.contains(profile::Hint::combine) ? std::nullopt : merging_lesson(state.site.build_state);
}

}
