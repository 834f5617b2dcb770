#include <functional>

#include <fmt/format.h>

#include "support/catch.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/formats/schema/battle.hpp"
#include "voxel_tanks/formats/schema/defense.hpp"
#include "voxel_tanks/replay/game_session.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::test::verification_tests {
namespace {

using OnChange = std::function<void(const std::string& place)>;

template <class Value>
std::vector<Value> other_values(const Value& value, formats::Range range) {
    if constexpr (std::same_as<Value, bool>) {
        return {!value};
    } else if constexpr (NamedEnum<Value>) {
        return {stepped(value, index_of(value) + 1 < count_of<Value> ? 1 : -1)};
    } else {
        std::vector<Value> others;
        const std::int64_t number = formats::number_of(value);
        for (const std::int64_t other :
             {number < range.most ? number + 1 : number - 1, range.least, range.most})
            if (other != number) others.push_back(static_cast<Value>(other));
        return others;
    }
}

template <class Value>
void change_each_number(Value& value, formats::Range range, const std::string& place,
                        const OnChange& changed) {
    const Value honest = value;
    if constexpr (formats::HasSchema<Value>) {
        formats::for_each_member<Value>([&](const auto& member) {
            change_each_number(value.*member.pointer, member.range, fmt::format("{}.{}", place, member.name),
                               changed);
        });
    } else if constexpr (formats::Optional<Value>) {
        if (value) change_each_number(*value, range, place, changed);
    } else if constexpr (std::ranges::range<Value>) {
        for (int index = 0; auto& item : value)
            change_each_number(item, {}, fmt::format("{}[{}]", place, index++), changed);
        if constexpr (requires { value.pop_back(); }) {
            if (value.empty()) return;
            value.pop_back();
            changed(place);
        }
    } else {
        for (const Value other : other_values(honest, range)) {
            value = other;
            changed(place);
        }
    }
    value = honest;
}

template <replay::Match M>
std::string sealed_replay_under(const typename M::Rules& rules, replay::Recording<M> recording,
                                const typename M::Input& input) {
    recording.rules = rules;
    const M match = M::at_start(recording.setup, rules, recording.maps.front());
    recording.seal = seal_of(recording, match);
    replay::GameSession<M> session(
        replay::Save<M>{recording, match, typename M::Opponents(match, recording.setup, rules).memory()});
    while (session.state().now < 4s && session.match().is_playing()) session.step(input);
    return formats::replay_text(session.recording());
}

template <replay::Match M>
void check_that_every_change_is_refused(const typename M::Setup& setup, const typename M::Input& input) {
    const replay::Recording<M> opening = replay::GameSession<M>(setup).recording();
    typename M::Rules rules = opening.rules;
    const auto verification = [&] {
        return verification::verify(formats::parse_replay(sealed_replay_under(rules, opening, input)));
    };
    REQUIRE_FALSE(verification().fault);
    int changes = 0;
    change_each_number(rules, {}, "rules", [&](const std::string& place) {
        const verification::Verification found = verification();
        CAPTURE(place, found.explanation);
        CHECK((found.fault == verification::Fault::rules && !found.older));
        CHECK((found.explanation.starts_with(place + " is ") || place == "rules.edition"));
        ++changes;
    });
    CHECK(changes > 100);
}

}

TEST_CASE("a battle played and sealed under rules with any one number changed fails for its rules") {
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::normal, Difficulty::hard);
    check_that_every_change_is_refused<replay::BattleMatch>(
        {.seed = 3, .difficulty = difficulty, .first_level = 9},
        {battle::TankCommand{Direction::up, true, true}});
}

TEST_CASE("a defense played and sealed under rules with any one number changed fails for its rules") {
    using namespace defense;
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::normal, Difficulty::hard);
    check_that_every_change_is_refused<replay::DefenseMatch>(
        {.seed = 3, .difficulty = difficulty, .first_wave = 11 + static_cast<int>(difficulty)},
        {Clear{PadId{27}}, Build{PadId{0}, TowerKind::gatling}, StartWave{}});
}

}
