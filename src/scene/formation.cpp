#include "voxel_tanks/scene/formation.hpp"

#include <algorithm>
#include <map>

#include "voxel_tanks/scene/stage.hpp"

namespace vt::scene {
namespace {

constexpr Length lane_offset = tile_length * 3 / 4;
constexpr int gap_voxels = 3;
constexpr int closest_percent = 75;

class File {
public:
    explicit File(Length room) : room_(room) {}

    void keep_leading(const Platoon& platoon) { lead_if_clear(platoon, room_ * closest_percent / 100); }

    void take_in(const Platoon& alone) {
        lead_if_clear(alone, room_);
        Platoon& platoon = nearest_to(alone.leader->travelled)->second;
        ++platoon.count;
        platoon.health += alone.leader->health;
    }

    const std::map<Length, Platoon>& platoons() const { return platoons_; }

private:
    std::map<Length, Platoon>::iterator nearest_to(Length travelled) {
        const auto ahead = platoons_.lower_bound(travelled);
        if (ahead == platoons_.begin()) return ahead;
        const auto behind = std::prev(ahead);
        return ahead == platoons_.end() || travelled - behind->first < ahead->first - travelled ? behind
                                                                                                : ahead;
    }

    void lead_if_clear(const Platoon& platoon, Length room) {
        const Length travelled = platoon.leader->travelled;
        if (platoons_.empty() || std::abs(nearest_to(travelled)->first - travelled) >= room)
            platoons_.emplace(travelled, platoon);
    }

    Length room_;
    std::map<Length, Platoon> platoons_;
};

bool marches_in_two_lanes(const defense::State& state, const defense::Rules& rules) {
    return !defense::is_boss_wave(state.wave) &&
           rules.attacker_spacing * std::ssize(state.recruits) > rules.longest_entry;
}

}

Formation::Identity Formation::identity_of(const defense::Attacker& attacker) {
    return {attacker.squad, attacker.recruit.ahead, attacker.recruit.aside};
}

std::vector<Platoon> Formation::platoons_of(const defense::State& state, const defense::Rules& rules,
                                            const DefenseArt& art) {
    const bool two_lanes = marches_in_two_lanes(state, rules);
    const auto alone = [&](const defense::Attacker& attacker) {
        const Length lane = attacker.recruit.tier % 2 == 0 ? lane_offset : -lane_offset;
        return Platoon{&attacker, two_lanes ? lane : attacker.recruit.aside};
    };
    std::map<std::pair<defense::Breed, bool>, File> files;
    const auto file_of = [&](const defense::Recruit& recruit) -> File& {
        const bool guards_the_right = recruit.breed == defense::Breed::minion && recruit.aside > 0;
        const Length room =
            (art.model_of(recruit.breed).depth() + gap_voxels) * tile_length / voxel::voxels_per_tile;
        return files.try_emplace({recruit.breed, guards_the_right}, room).first->second;
    };

    for (const defense::Attacker& attacker : state.attackers)
        if (leaders_.contains(identity_of(attacker))) file_of(attacker.recruit).keep_leading(alone(attacker));
    for (const defense::Attacker& attacker : state.attackers)
        file_of(attacker.recruit).take_in(alone(attacker));

    std::vector<Platoon> platoons;
    leaders_.clear();
    for (const auto& [kind, file] : files) {
        for (const auto& [travelled, platoon] : file.platoons()) {
            platoons.push_back(platoon);
            leaders_.insert(identity_of(*platoon.leader));
        }
    }
    return platoons;
}

}
