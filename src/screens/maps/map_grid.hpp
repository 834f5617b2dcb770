#pragma once

#include "../common/parts.hpp"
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

MapCard card_for(const ui::Texts& texts, const profile::BrokenMap& broken);

class MapGrid {
public:
    bool is_empty() const { return cards_.empty(); }
    const MapCard& card(ChooseMap chosen) const { return cards_[chosen.index]; }
    ChooseMap first_focus() const;

    void show(std::vector<MapCard> cards) { cards_ = std::move(cards); }
    void reveal(std::string_view map_name);
    Element element(bool upright) const;

private:
    struct Thumbnail {
        battle::Map map;
        Picture picture;
    };

    static constexpr std::size_t most_cards_in_view = 12;

    Element card_element(int index) const;
    Element thumbnail(int index) const;

    std::vector<MapCard> cards_;
    mutable ui::ScrollPosition scroll_;
    mutable std::array<Thumbnail, most_cards_in_view> thumbnails_;
};

}
