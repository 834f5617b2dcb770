#include <numeric>

#include "../common/menu_screen.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::screens {
namespace {

constexpr Size entry_field{360, 56};
constexpr int wide_keyboard_width = 632;
constexpr int narrow_keyboard_width = 392;
constexpr int wide_letter_columns = 13;
constexpr int narrow_letter_columns = 8;
constexpr int digit_columns = 4;
constexpr int side_key_width = 92;
constexpr int entry_footer_width = 380;
constexpr std::string_view digit_keys = "1234567890";
constexpr std::string_view address_keys = "abcdefghijklmnopqrstuvwxyz.:/0123456789";
constexpr std::string_view code_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::u32string_view qwerty_order = U"qwertyuiop123asdfghjkl4567zxcvbnm890.:/-";
constexpr std::u32string_view plain_scheme = U"http://";
constexpr std::size_t letters_in_view = 36;

char32_t western_digit(char32_t letter) {
    return letter >= U'०' && letter <= U'९' ? letter - U'०' + U'0' : letter;
}

std::size_t qwerty_place_of(char32_t letter) {
    return qwerty_order.find(letter >= U'A' && letter <= U'Z' ? letter - U'A' + U'a' : letter);
}

class EntryScreen final : public MenuScreen {
public:
    EntryScreen(Context& context, Entry entry)
        : MenuScreen(context), entry_(std::move(entry)), typed_(decoded_utf8(entry_.value)) {
        const std::string keys = keys_of(entry_.alphabet);
        for (const std::string_view page : lines_of(keys)) pages_.push_back(decoded_utf8(page));
    }

    std::string_view name() const override { return "entry"; }
    std::optional<ui::Action> first_focus() const override { return AcceptEntry{}; }
    std::optional<Rect> text_field() const override { return find_hotspot(widgets(), ClearEntry{})->box; }
    std::string text_to_copy() const override { return encoded_utf8(typed_); }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action,
            [&](AcceptEntry) {
                if (!objection().empty()) return Transition{};
                return entry_.then ? Transition{Transition::Kind::swap, entry_.then()} : MenuScreen::back();
            },
            [&](CancelEntry) { return back(); }, [&](NextLetters) { page_ = next_page(); },
            [&](EraseLetter) { erase(); }, [&](ClearEntry) { typed_.clear(); },
            [&](TypeSpace) { insert(takes_an_address() ? "-" : " "); },
            [&](PasteCode) { insert(trimmed(services().text_in_clipboard())); },
            [&](TypeScheme) { typed_.insert(0, plain_scheme); },
            [&](TypeLetter letter) { insert(encoded_utf8(pages_[page_].substr(letter.index, 1))); });
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        if (const auto* typed = std::get_if<ui::TextTyped>(&input)) insert(typed->text);
        if (const auto* composed = std::get_if<ui::TextComposed>(&input))
            composed_ = printable(composed->text);
        if (std::holds_alternative<ui::FocusLost>(input)) composed_.clear();
        const auto* key = std::get_if<ui::KeyPressed>(&input);
        if (key == nullptr) return std::nullopt;
        if (key->also_types) return Transition{};
        if (key->intent == ui::Intent::erase || key->intent == ui::Intent::twin) erase();
        return std::nullopt;
    }

    Transition back() override {
        cancelled_ = true;
        return MenuScreen::back();
    }

    void leave() override {
        if (!cancelled_ && objection().empty()) entry_.accept(encoded_utf8(typed_));
    }

private:
    using Actions = ActionSet<AcceptEntry, CancelEntry, NextLetters, EraseLetter, ClearEntry, TypeSpace,
                              PasteCode, TypeScheme, TypeLetter>;

    std::string keys_of(Alphabet alphabet) const {
        switch (alphabet) {
            case Alphabet::digits: return std::string(digit_keys);
            case Alphabet::address: return std::string(address_keys);
            case Alphabet::code: return std::string(code_keys);
            case Alphabet::letters: break;
        }
        return text("name.letters");
    }

    bool takes_an_address() const { return entry_.alphabet == Alphabet::address; }
    std::string objection() const { return entry_.objection ? entry_.objection(encoded_utf8(typed_)) : ""; }
    bool takes_digits() const { return entry_.alphabet == Alphabet::digits; }
    bool is_wide() const { return !takes_digits() && !upright(); }
    std::size_t next_page() const { return (page_ + 1) % pages_.size(); }

    Element layout() const override {
        const Element keyboard = takes_digits() ? number_pad() : letter_keyboard();
        return column(Gap::medium,
                      {heading(in_capitals(entry_.heading)),
                       panel(column(Gap::tiny, {field(), keyboard}).padded(Gap::snug, Gap::large))
                           .width(is_wide() ? wide_keyboard_width : narrow_keyboard_width),
                       ways_out().width(entry_footer_width).height(footer_height)});
    }

    Element ways_out() const {
        const Element copy =
            ActionSet<Copy>::button(Copy{}, {.text = text("copy.button"), .enabled = !typed_.empty()});
        const Element accept = Actions::button(AcceptEntry{}, {.text = text("name.done"),
                                                               .face = theme::accent,
                                                               .size = TextSize::large,
                                                               .enabled = objection().empty()});
        return row(Gap::medium, {Actions::button(CancelEntry{}, {.text = text("name.cancel")}).grow(2),
                                 only_if(takes_digits(), copy.grow(2)), accept.grow(3)});
    }

    std::string shown_text() const {
        if (!composed_.empty()) return (suggested_ ? "" : encoded_utf8(typed_)) + "[" + composed_ + "]";
        const bool shows_caret = typed_.empty() || (!suggested_ && typed_.size() < entry_.longest);
        const std::size_t hidden =
            takes_an_address() ? std::max(typed_.size(), letters_in_view) - letters_in_view : 0;
        return (hidden > 0 ? "…" : "") + encoded_utf8(typed_.substr(hidden)) + (shows_caret ? "_" : "");
    }

    Element field() const {
        const bool is_full = typed_.size() >= entry_.longest;
        const std::string count =
            text("entry.count", {{"typed", std::ssize(typed_)}, {"most", static_cast<int>(entry_.longest)}});
        const std::string refusal = refused_ ? text("entry.refused") : "";
        const std::string complaint = is_full ? objection() : refusal;
        return column(
                   Gap::tiny,
                   {Actions::hotspot(
                        ClearEntry{},
                        well(centred(shown_text(), takes_an_address() ? TextSize::large : TextSize::heading,
                                     suggested_ && composed_.empty() ? theme::selected : theme::text)
                                 .padded(Gap::medium, Gap::none)))
                        .height(entry_field.height),
                    label(complaint.empty() ? count : complaint,
                          {.colour = refused_ || !complaint.empty() ? theme::danger : theme::dim_text,
                           .align = Align::right})
                        .height(roomy_line)})
            .width(entry_field.width);
    }

    Elements letter_keys() const {
        const std::u32string& letters = pages_[page_];
        std::vector<int> order(letters.size());
        std::iota(order.begin(), order.end(), 0);
        if (is_wide())
            std::ranges::stable_sort(order, {}, [&](int index) { return qwerty_place_of(letters[index]); });
        return each(order, [&](int index) {
            return Actions::button(TypeLetter{index},
                                   {.text = encoded_utf8(letters.substr(index, 1)), .size = TextSize::large});
        });
    }

    static Element erase_key() { return Actions::button(EraseLetter{}, icon_look(Symbol::erase)); }

    Element scheme_key() const {
        const bool fits = typed_.find(U"://") == std::u32string::npos &&
                          typed_.size() + plain_scheme.size() <= entry_.longest;
        return Actions::button(TypeScheme{},
                               {.text = encoded_utf8(std::u32string(plain_scheme)), .enabled = fits});
    }

    Element number_pad() const {
        return grid(
            digit_columns, Gap::snug,
            joined(letter_keys(),
                   {Actions::button(ClearEntry{}, icon_look(entry_.objection ? Symbol::cross : Symbol::dice)),
                    erase_key()}));
    }

    Element letter_keyboard() const {
        const Element more_letters =
            Actions::button(NextLetters{}, {.text = encoded_utf8(pages_[next_page()].substr(0, 3))});
        return column(
            Gap::small,
            {grid(upright() ? narrow_letter_columns : wide_letter_columns, Gap::small, letter_keys()),
             row(Gap::small,
                 {only_if(pages_.size() > 1, more_letters.width(side_key_width)),
                  only_if(entry_.alphabet != Alphabet::letters,
                          Actions::button(PasteCode{}, {.text = text("entry.paste")})),
                  only_if(takes_an_address(), scheme_key()),
                  only_if(
                      entry_.alphabet != Alphabet::code,
                      Actions::button(TypeSpace{}, {.text = takes_an_address() ? "-" : text("name.space")})),
                  erase_key().width(side_key_width)})});
    }

    void insert(std::string_view inserted) {
        composed_.clear();
        std::u32string longer = suggested_ ? U"" : typed_;
        const std::size_t kept = longer.size();
        for (const char32_t letter : decoded_utf8(printable(takes_digits() ? trimmed(inserted) : inserted)))
            if (letter != U' ' || !longer.empty()) longer += takes_digits() ? western_digit(letter) : letter;
        if (longer.size() == kept) return;
        refused_ = longer.size() > entry_.longest ||
                   (takes_digits() && !whole_number_in<Seed>(encoded_utf8(longer)));
        if (refused_) outputs().play(sound::Effect::refuse);
        if (refused_ && takes_digits()) return;
        typed_ = longer.substr(0, entry_.longest);
        suggested_ = false;
    }

    void erase() {
        suggested_ = refused_ = false;
        if (!typed_.empty()) typed_.pop_back();
    }

    Entry entry_;
    std::vector<std::u32string> pages_;
    std::size_t page_ = 0;
    std::u32string typed_;
    std::string composed_;
    bool suggested_ = !takes_an_address();
    bool refused_ = false;
    bool cancelled_ = false;
};

}

ScreenPointer entry_screen(Context& context, Entry entry) {
    return std::make_unique<EntryScreen>(context, std::move(entry));
}

}
