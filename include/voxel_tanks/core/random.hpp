#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace vt {

using Seed = std::uint64_t;

constexpr Seed mix_bits(Seed value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

inline constexpr Seed golden_gamma = 0x9e3779b97f4a7c15U;

template <class... Parts>
constexpr Seed hash_combine(Seed seed, Parts... parts) {
    ((seed = mix_bits(mix_bits(seed + golden_gamma) + static_cast<Seed>(parts))), ...);
    return seed;
}

class Random {
public:
    constexpr explicit Random(Seed seed = 0) : state_(seed) {}

    constexpr Seed state() const { return state_; }

    constexpr Seed next() { return mix_bits(state_ += golden_gamma); }

    constexpr int below(int bound) {
        return static_cast<int>((next() >> 32U) * static_cast<Seed>(bound) >> 32U);
    }
    constexpr int between(int least, int most) { return least + below(most - least + 1); }
    constexpr bool chance(int percent) { return below(100) < percent; }

    template <class Items>
    constexpr auto pick(const Items& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Items>
    constexpr void shuffle(Items& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
            const int chosen = below(left);
            std::swap(items[left - 1], items[chosen]);
        }
    }

    friend constexpr bool operator==(Random, Random) = default;

private:
    Seed state_;
};

}
