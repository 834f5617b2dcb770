#pragma once

#include "voxel_tanks/core/direction.hpp"

namespace vt::ui {

enum class Symbol : std::uint8_t {
    pause,
    play,
    heart,
    skull,
    clock,
    star,
    plus,
    minus,
    erase,
    tick,
    up,
    right,
    down,
    left,
    finger,
    sliders,
    tank,
    tower,
    trophy,
    gear,
    power,
    coin,
    undo,
    redo,
    badge,
    keyboard,
    disk,
    map,
    dice,
    film,
    people,
    globe,
    warning,
    cross,
    pencil,
    line,
    frame,
    block,
    bucket,
    mirror_across,
    mirror_down,
    mirror_both,
    copy,
    bin,
    letter,
    flag,
    zoom,
    anchor,
    folder,
    paste,
    share
};

constexpr auto names_of(Symbol) {
    return name_list("pause", "play", "heart", "skull", "clock", "star", "plus", "minus", "erase", "tick",
                     "up", "right", "down", "left", "finger", "sliders", "tank", "tower", "trophy", "gear",
                     "power", "coin", "undo", "redo", "badge", "keyboard", "disk", "map", "dice", "film",
                     "people", "globe", "warning", "cross", "pencil", "line", "frame", "block", "bucket",
                     "mirror_across", "mirror_down", "mirror_both", "copy", "bin", "letter", "flag", "zoom",
                     "anchor", "folder", "paste", "share");
}

constexpr Symbol arrow_pointing(Direction direction) {
    return std::array{Symbol::up, Symbol::right, Symbol::down, Symbol::left}[index_of(direction)];
}

}
