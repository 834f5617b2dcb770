#include "voxel_tanks/defense/strike.hpp"

#include <utility>

#include "voxel_tanks/defense/hazards.hpp"

namespace vt::defense {
namespace {

constexpr int shell_damage_per_mine = 4;

void weaken(Weakening& weakening, int percent, Ticks lasts) {
    if (percent >= weakening.percent) weakening = {percent, std::max(lasts, weakening.left)};
}

class Strike {
public:
    Strike(State& state, const Rules& rules, const Shot& shot, Attacker& target, Events& events)
        : state_(state), rules_(rules), shot_(shot), target_(target), events_(events) {}

    Health land() {
        for (const Effect effect : every<Effect>())
            if (const int strength = shot_.weapon.strength_of(effect); strength > 0)
                (this->*steps[index_of(effect)])(strength);
        return dealt_ + apply_damage(target_, rules_, shot_.weapon, shot_.is_blast);
    }

private:
    const BranchRules& branching() const { return rules_.branching.value(); }
    Ticks lasting(Ticks usual) const { return usual * shot_.duration_percent / 100; }
    bool is_in_area(const Attacker& attacker) const {
        return is_exposed(attacker, shot_.centre, shot_.radius);
    }

    void hit_others(int most, const Weapon& weapon, auto is_reached) {
        for (Attacker& attacker : state_.attackers) {
            if (most == 0) return;
            if (&attacker == &target_ || !is_reached(attacker)) continue;
            dealt_ += apply_damage(attacker, rules_, weapon, shot_.is_blast);
            --most;
        }
    }

    bool is_on_line(const Attacker& attacker) const {
        constexpr Length grain = tile_length / 100;
        const Point aim = target_.position - shot_.from;
        const Point offset = attacker.position - shot_.from;
        const auto product = [](Length one, Length other) {
            return std::int64_t{one / grain} * (other / grain);
        };
        const std::int64_t ahead = product(aim.x, offset.x) + product(aim.y, offset.y);
        const std::int64_t aside = product(aim.x, offset.y) - product(aim.y, offset.x);
        const Length width = branching().pierce_width;
        return ahead > 0 && is_exposed(attacker, shot_.from, branching().pierce_length) &&
               aside * aside <= product(width, width) * (product(aim.x, aim.x) + product(aim.y, aim.y));
    }

    void splash(int percent) {
        const Weapon burst{shot_.weapon.kind, shot_.weapon.damage * percent / 100};
        hit_others(rules_.mortar_victims - 1, burst, [this](const Attacker& attacker) {
            return is_exposed(attacker, target_.position, range_units(rules_.mortar_spread));
        });
    }

    void chill(int percent) {
        for (Attacker& attacker : state_.attackers) {
            if (!is_in_area(attacker) || attacker.chill_percent > percent) continue;
            attacker.chill_percent = percent;
            attacker.chilled = std::max(attacker.chilled, lasting(rules_.chill_lasts));
        }
    }

    void pierce(int victims) {
        hit_others(victims, {shot_.weapon.kind, shot_.weapon.damage},
                   [this](const Attacker& attacker) { return is_on_line(attacker); });
    }

    void strip(int percent) {
        target_.afflictions.stripped_percent = std::max(target_.afflictions.stripped_percent, percent);
    }

    void spin_up(int) {
        target_.afflictions.spin_ups = std::min(target_.afflictions.spin_ups + 1, branching().most_spin_ups);
    }

    void mark(int percent) { weaken(target_.afflictions.marked, percent, lasting(branching().mark_lasts)); }

    void burn(int percent) {
        light_fire(state_, shot_.pad, target_.travelled, shot_.weapon.damage * percent / 100);
    }

    void mine(int most) {
        if (!shot_.pad && mines_of(state_, shot_.pad) < most)
            lay_mine(state_, shot_.pad, target_.travelled - cell_length / 2,
                     shot_.weapon.damage / shell_damage_per_mine, events_);
    }

    void shatter(int percent) {
        for (Attacker& attacker : state_.attackers)
            if (is_in_area(attacker))
                weaken(attacker.afflictions.brittle, percent, lasting(branching().shatter_lasts));
    }

    void stop(int tick_count) {
        events_.emplace_back(Pulsed{shot_.centre, shot_.radius});
        for (Attacker& attacker : state_.attackers) {
            if (!is_in_area(attacker) || running(attacker.afflictions.steady)) continue;
            attacker.afflictions.stopped = Ticks{tick_count};
            attacker.afflictions.steady = Ticks{tick_count} + branching().steady_after_stop;
        }
    }

    static constexpr auto steps = one_for_each<Effect>(
        &Strike::splash, &Strike::chill, &Strike::pierce, &Strike::strip, &Strike::spin_up, &Strike::mark,
        &Strike::burn, &Strike::mine, &Strike::shatter, &Strike::stop);

    State& state_;
    const Rules& rules_;
    const Shot& shot_;
    Attacker& target_;
    Events& events_;
    Health dealt_ = 0;
};

int extra_damage_percent(const Afflictions& afflictions, const Weapon& weapon, bool is_blast) {
    return afflictions.stripped_percent + afflictions.spin_ups * weapon.strength_of(Effect::spin_up) +
           (weapon.has(Effect::mark) ? 0 : afflictions.marked.percent) +
           (is_blast ? afflictions.brittle.percent : 0);
}

}

Health apply_damage(Attacker& attacker, const Rules& rules, const Weapon& weapon, bool is_blast) {
    const bool resists = weapon.kind && attacker.afflictions.stripped_percent == 0;
    Health damage = resists ? damage_against(rules, weapon.damage, *weapon.kind, attacker.spawn.attacker_kind)
                            : weapon.damage;
    damage += damage * extra_damage_percent(attacker.afflictions, weapon, is_blast) / 100;
    return std::min(damage, std::exchange(attacker.health, attacker.health - damage));
}

Health strike(State& state, const Rules& rules, const Shot& shot, Attacker& target, Events& events) {
    return Strike(state, rules, shot, target, events).land();
}

}
