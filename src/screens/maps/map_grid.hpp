#pragma once

#include "../common/parts.hpp"
#include "thumbnail.hpp"
#include "voxel_tanks/profile/map_store.hpp"

namespace vt::screens::map_editor {

inline constexpr int cards_per_page = 8;

struct Card {
    std::string name;
    std::optional<battle::Map> map;
    Symbol symbol = Symbol::warning;
    std::string note;
    bool enabled = true;
    bool chosen = false;
};

Card card_for(const Context& context, const profile::BrokenMap& broken);

class CardRack {
public:
    bool is_empty() const { return cards_.empty(); }
    const Card& card_in(int slot) const { return cards_[first_shown() + slot]; }
    int index_in(int slot) const { return first_shown() + slot; }
    int slot_of_bookmark() const { return bookmark_ - first_shown(); }

    void hold(std::vector<Card> cards);
    void turn_to(int card);
    void turn_to(std::string_view map_name);
    void turn_pages(int pages);
    bool turns_for(const ui::Input& input);
    void add_to(Form& form, const std::string& heading) const;

private:
    int first_shown() const;
    void add_pager(Form& form, Rect box) const;
    void add_card(Form& form, Rect box, int slot) const;

    std::vector<Card> cards_;
    int bookmark_ = 0;
    mutable std::array<Thumbnail, cards_per_page> thumbnails_;
};

Rect footer_of(const Form& form);

}
