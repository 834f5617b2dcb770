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
    horn,
    boss_horn,
    wave_cleared,
};

constexpr auto names_of(Effect) {
    return name_list("move_focus", "press", "back", "refuse", "hint", "tally", "record", "victory", "defeat",
                     "count", "go", "shot", "enemy_shot", "heavy_shot", "wind_up", "reloaded", "hit_edge",
                     "hit_stone", "hit_brick", "wall_falls", "hit_armour", "hit_shield", "shells_cancel",
                     "blast", "kill", "death", "respawn", "crate_lands", "crate_taken", "crate_lost", "alarm",
                     "search", "lift", "build", "set_down", "merge", "coins", "cannon", "gatling", "mortar",
                     "frost", "pop", "base_hit", "horn", "boss_horn", "wave_cleared");
}

enum class Music : std::uint8_t { title, battle, defense };

constexpr auto names_of(Music) {
    return name_list("title", "battle", "defense");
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
