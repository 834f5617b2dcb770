#pragma once

#include <optional>

#include "voxel_tanks/core/terrain.hpp"
#include "voxel_tanks/editor/piece.hpp"

namespace vt::editor {

enum class Brush : std::uint8_t { open, mud, water, breakable, solid, player, piece };
enum class Tool : std::uint8_t { pen, line, fill, frame, block };
enum class Mirror : std::uint8_t { none, across, down, both };

constexpr auto names_of(Brush) {
    return name_list("open", "mud", "water", "breakable", "solid", "player", "piece");
}

constexpr auto names_of(Tool) {
    return name_list("pen", "line", "fill", "frame", "block");
}

constexpr auto names_of(Mirror) {
    return name_list("none", "across", "down", "both");
}

constexpr std::optional<Terrain> terrain_of(Brush brush) {
    return named<Terrain>(name_of(brush));
}

struct ToolSettings {
    Brush brush = Brush::breakable;
    Tool tool = Tool::pen;
    Mirror mirror = Mirror::none;
    bool wide = true;
    Piece piece{};

    constexpr bool places_pieces() const { return !terrain_of(brush); }
    constexpr bool spans_two_points() const {
        return !places_pieces() && tool != Tool::pen && tool != Tool::fill;
    }
    constexpr int brush_size() const { return places_pieces() || (wide && tool != Tool::fill) ? 2 : 1; }
    Mirror mirror_in_effect() const {
        return brush == Brush::piece && is_boss(piece.kind) ? Mirror::none : mirror;
    }
    constexpr ToolSettings eraser() const { return {Brush::open, Tool::pen, mirror, wide}; }

    constexpr void draw_with(Tool chosen) {
        tool = chosen;
        if (places_pieces()) brush = ToolSettings{}.brush;
    }
};

}
