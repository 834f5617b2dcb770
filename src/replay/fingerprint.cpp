#include "voxel_tanks/replay/fingerprint.hpp"

#include <ranges>

#include "voxel_tanks/replay/schema/battle.hpp"
#include "voxel_tanks/replay/schema/defense.hpp"

namespace vt::replay {

namespace {

Seed with_name(Seed path, std::string_view name) {
    for (const char letter : name) path = hash_combine(path, letter);
    return path;
}

template <class Value>
Seed sum_of_nonzero_numbers(const Value& value, Seed path) {
    Seed sum = 0;
    if constexpr (HasSchema<Value>)
        for_each_member<Value>([&](const auto& member) {
            sum += sum_of_nonzero_numbers(value.*member.pointer, with_name(path, member.name));
        });
    else if constexpr (std::ranges::range<Value>)
        for (int index = 0; const auto& item : value)
            sum += sum_of_nonzero_numbers(item, hash_combine(path, index++));
    else if (number_of(value) != 0)
        sum = hash_combine(path, number_of(value));
    return sum;
}

}

Fingerprint fingerprint_of(const battle::Rules& rules, Difficulty difficulty) {
    return Fingerprint{sum_of_nonzero_numbers(rules, hash_combine(0, Mode::battle, difficulty))};
}

Fingerprint fingerprint_of(const defense::Rules& rules, Difficulty difficulty) {
    return Fingerprint{sum_of_nonzero_numbers(rules, hash_combine(0, Mode::defense, difficulty))};
}

}
