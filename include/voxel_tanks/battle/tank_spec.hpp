#pragma once

#include "voxel_tanks/core/direction.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::battle {

enum class TankKind : std::uint8_t {
    player,
    aggressive,
    defensive,
    patrol,
    dummy,
    bulwark,
    ram,
    howitzer,
    mason,
    sapper,
    ghost,
    juggernaut,
    train,
    wagon,
    citadel,
    echo
};
enum class Behaviour : std::uint8_t { none, aggressive, defensive, patrol };
enum class Ability : std::uint8_t { none, charge, lob, build, lay_mine, circle_field, salvo, mimic };
enum class Armour : std::uint8_t { none, front, front_in_charge, all_but_stunned_rear, complete };

constexpr auto names_of(TankKind) {
    return name_list("player", "aggressive", "defensive", "patrol", "dummy", "bulwark", "ram", "howitzer",
                     "mason", "sapper", "ghost", "juggernaut", "train", "wagon", "citadel", "echo");
}

constexpr auto names_of(Behaviour) {
    return name_list("none", "aggressive", "defensive", "patrol");
}

constexpr auto names_of(Ability) {
    return name_list("none", "charge", "lob", "build", "lay_mine", "circle_field", "salvo", "mimic");
}

constexpr auto names_of(Armour) {
    return name_list("none", "front", "front_in_charge", "all_but_stunned_rear", "complete");
}

inline constexpr std::array classic_enemies{TankKind::aggressive, TankKind::defensive, TankKind::patrol};

struct TankSpec {
    TankKind kind = TankKind::player;
    int from_hit = 0;
    int hits = 1;
    int size = 2;
    int speed_percent = 100;
    Ticks turn_time{};
    Behaviour behaviour = Behaviour::none;
    Armour armour = Armour::none;
    bool cloaked = false;
    bool has_gun = true;
    Direction gun_side = Direction::up;
    Ticks least_wind_up{};
    Ability ability = Ability::none;
    Ticks ability_time{};
    Ticks cooldown{};
    int lobs = 1;
    int mines_after_charge = 0;
    int followers = 0;
    TankKind follower = TankKind::player;

    bool is_boss() const { return hits > 1; }
    friend bool operator==(const TankSpec&, const TankSpec&) = default;
};

}
