#pragma once

#include <map>
#include <vector>

#include "voxel_tanks/sound/sequence.hpp"

namespace vt::sound {

enum class Effect : std::uint8_t {
    move_focus,
    press,
    back,
    refuse,
    hint,
    tally,
    record,
    victory,
    defeat,
    count,
    go,
    shot,
    enemy_shot,
    heavy_shot,
    wind_up,
    aimed_wind_up,
    reloaded,
    hit_edge,
    hit_stone,
    hit_brick,
    wall_falls,
    hit_armour,
    hit_shield,
    shells_cancel,
    blast,
    kill,
    death,
    respawn,
    crate_lands,
    crate_taken,
    crate_lost,
    alarm,
    search,
    lift,
    build,
    set_down,
    merge,
    coins,
    cannon,
    gatling,
    mortar,
    frost,
    pop,
    base_hit,
    leak_alarm,
    horn,
    boss_horn,
    wave_cleared,
    arrival,
    plate_turns,
    hit_plate,
    ram_horn,
    ram_charge,
    ram_crash,
    juggernaut_horn,
    lob,
    salvo,
    trowel,
    bricks_laid,
    mine_laid,
    fuse,
    ghost_appears,
    train_whistle,
    uncoupled,
    echo_appears,
    boss_hit,
    boss_falls,
    depot_falls,
    shield_taken,
    speed_taken,
    clock_taken,
    out_of_shells,
    star,
    fanfare,
    shell_pierces,
    shell_hops,
    shell_ricochets,
    shell_forks,
    twin_shot,
    tail_shot,
    brick_thrown,
    wreck_cooks_off,
    dud_lands,
    rampart_rises,
    tar_spills,
    magnet_pulls,
    shell_bursts,
    shell_parried,
    charge_ready,
    plough_strikes,
    plate_lost,
    tank_hides,
    shell_fizzles,
    double_kill,
    triple_kill,
    multi_kill,
    upgrade_taken,
    charge_1,
    charge_2,
    charge_3,
    charged_hit,
    heavy_charged_hit,
    pulse,
    mine_bursts,
    branch_chosen,
    deal,
    pact_taken,
    heal,
    silence,
};

constexpr auto names_of(Effect) {
    return name_list(
        "move_focus", "press", "back", "refuse", "hint", "tally", "record", "victory", "defeat", "count",
        "go", "shot", "enemy_shot", "heavy_shot", "wind_up", "aimed_wind_up", "reloaded", "hit_edge",
        "hit_stone", "hit_brick", "wall_falls", "hit_armour", "hit_shield", "shells_cancel", "blast", "kill",
        "death", "respawn", "crate_lands", "crate_taken", "crate_lost", "alarm", "search", "lift", "build",
        "set_down", "merge", "coins", "cannon", "gatling", "mortar", "frost", "pop", "base_hit", "leak_alarm",
        "horn", "boss_horn", "wave_cleared", "arrival", "plate_turns", "hit_plate", "ram_horn", "ram_charge",
        "ram_crash", "juggernaut_horn", "lob", "salvo", "trowel", "bricks_laid", "mine_laid", "fuse",
        "ghost_appears", "train_whistle", "uncoupled", "echo_appears", "boss_hit", "boss_falls",
        "depot_falls", "shield_taken", "speed_taken", "clock_taken", "out_of_shells", "star", "fanfare",
        "shell_pierces", "shell_hops", "shell_ricochets", "shell_forks", "twin_shot", "tail_shot",
        "brick_thrown", "wreck_cooks_off", "dud_lands", "rampart_rises", "tar_spills", "magnet_pulls",
        "shell_bursts", "shell_parried", "charge_ready", "plough_strikes", "plate_lost", "tank_hides",
        "shell_fizzles", "double_kill", "triple_kill", "multi_kill", "upgrade_taken", "charge_1", "charge_2",
        "charge_3", "charged_hit", "heavy_charged_hit", "pulse", "mine_bursts", "branch_chosen", "deal",
        "pact_taken", "heal", "silence");
}

constexpr bool is_warning(Effect effect) {
    using enum Effect;
    constexpr std::array warnings{aimed_wind_up, leak_alarm,    ram_horn,  juggernaut_horn, lob, salvo, fuse,
                                  train_whistle, ghost_appears, boss_horn, base_hit};
    return std::ranges::find(warnings, effect) != warnings.end();
}

enum class Music : std::uint8_t {
    title,
    battle,
    defense,
    meadow,
    desert,
    snow,
    ruins,
    juggernaut,
    train,
    citadel,
    echo,
    siege
};

constexpr auto names_of(Music) {
    return name_list("title", "battle", "defense", "meadow", "desert", "snow", "ruins", "juggernaut", "train",
                     "citadel", "echo", "siege");
}

struct Cue {
    Effect effect;
    float pan = 0;
};

enum class EngineLoad : std::uint8_t { off, idling, driving, labouring };

constexpr auto names_of(EngineLoad) {
    return name_list("off", "idling", "driving", "labouring");
}

struct MixState {
    Music music = Music::title;
    bool music_paused = false;
    EngineLoad engine = EngineLoad::off;
    float engine_pan = 0;
    float music_volume = 1;
    float effects_volume = 1;
};

struct Library {
    std::map<Effect, Sequence> effects;
    std::map<Music, Sequence> songs;
};

}
