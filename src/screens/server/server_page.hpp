#pragma once

#include "../common/menu_screen.hpp"
#include "voxel_tanks/online/session.hpp"
#include "voxel_tanks/screens/common/lifetime.hpp"
#include "voxel_tanks/screens/server/failure_text.hpp"

namespace vt::screens {

inline constexpr int server_card_width = 408;
inline constexpr int server_note_height = 40;

class ServerPage : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

protected:
    online::Session& session() const { return context().online; }
    bool is_waiting() const { return is_waiting_; }
    const std::optional<online::Failure>& failure() const { return failure_; }
    void clear_failure() { failure_.reset(); }

    template <class Value, class Take>
    online::Session::Done<Value> awaiting(Take take) {
        is_waiting_ = true;
        failure_.reset();
        return lifetime_.guard([this, take](const online::Outcome<Value>& outcome) {
            is_waiting_ = false;
            if (const auto* value = std::get_if<Value>(&outcome)) return take(*value);
            failure_ = std::get<online::Failure>(outcome);
            outputs().play(sound::Effect::refuse);
        });
    }

    static Element note(Symbol symbol, Colour colour, std::string words) {
        constexpr int symbol_side = 20;
        return well(row(Gap::medium, {icon(symbol, colour).square(symbol_side),
                                      label(std::move(words), {TextSize::body, theme::text})})
                        .padded(Gap::medium, Gap::tiny))
            .height(server_note_height);
    }

    Element failure_note(const online::Failure& shown) const {
        return note(Symbol::warning, theme::heart, message_about(services().texts, shown).text);
    }

    Element request_note_or(const Element& otherwise) const {
        if (is_waiting_) return note(Symbol::clock, theme::dim_text, text("server.asking"));
        return failure_ ? failure_note(*failure_) : otherwise;
    }

    Element card_page(Elements rows, const Elements& buttons) const {
        const Element card = panel(column(Gap::medium, std::move(rows)).padded(Gap::large));
        return page(text("server.heading"),
                    column(Gap::none, {spacer(), card.width(server_card_width), spacer()}), footer(buttons));
    }

private:
    bool is_waiting_ = false;
    std::optional<online::Failure> failure_;
    Lifetime lifetime_;
};

inline std::string shortened_address(const std::string& address) {
    constexpr std::size_t longest_shown = 32;
    return formats::excerpt(address, longest_shown);
}

}
