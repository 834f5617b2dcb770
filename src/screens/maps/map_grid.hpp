#pragma once

#include "../widgets/parts.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

struct MapCard {
    std::string name;
    std::optional<battle::Map> map;
    Symbol symbol = Symbol::warning;
    std::string note;
    bool enabled = true;
    bool chosen = false;
};

MapCard card_for(const game::Services& services, const std::string& name);
std::optional<int> place_of_map(const profile::MapStore& maps, const std::string& name);

class MapGrid {
public:
    explicit MapGrid(std::function<MapCard(int)> card_at) : card_at_(std::move(card_at)) {}

    ChooseMap first_focus(int cards) const { return {std::min(scroll_.first_item(), cards - 1)}; }
    void reveal(int place) { scroll_.reveal(place); }
    Element element(int cards, bool upright) const;

private:
    struct Thumbnail {
        battle::Map map;
        Picture picture;
    };

    static constexpr std::size_t most_cards_in_view = 12;

    Element card_element(int index) const;
    Element thumbnail(int index, const battle::Map& map, Colour tint) const;

    std::function<MapCard(int)> card_at_;
    mutable ui::ScrollPosition scroll_;
    mutable std::array<Thumbnail, most_cards_in_view> thumbnails_;
};

}
