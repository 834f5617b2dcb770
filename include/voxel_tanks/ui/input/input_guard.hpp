#pragma once

#include <vector>

#include "voxel_tanks/ui/input/distance.hpp"

namespace vt::ui {

class InputGuard {
public:
    bool admits(const Input& input, const Viewport& viewport);
    void raise(Ticks first_moments);
    void raise_for_double_tap();
    void lower() { *this = {}; }
    void tick();

    bool is_raised() const;
    bool needs_ticks() const { return is_raised() || !recent_.empty(); }

private:
    struct Press {
        std::optional<KeyId> key;
        Pixel at;
        bool began_before = false;
        Ticks age{};
    };

    bool admits_key(const KeyPressed& key, const Viewport& viewport);
    bool is_double_tap(Pixel at, Density density) const;
    bool continues_older_burst(Press press, Density density);

    std::vector<Press> recent_;
    std::vector<KeyId> admitted_keys_;
    Ticks first_moments_{};
    Pixel tapped_at_;
    Ticks double_tap_time_{};
};

}
