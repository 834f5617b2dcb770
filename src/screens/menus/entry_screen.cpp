
#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::screens {
namespace {

constexpr std::string_view digit_keys = "1234567890";

char32_t western_digit(char32_t letter) {
    return letter >= U'०' && letter <= U'९' ? letter - U'०' + U'0' : letter;
}

class EntryScreen final : public Screen {
public:
    EntryScreen(Context& context, Entry entry)
        : Screen(context), entry_(std::move(entry)), typed_(decoded_utf8(entry_.value)) {
        const std::string keys = takes_digits() ? std::string(digit_keys) : text("name.letters");
        for (const std::string_view page : lines_of(keys)) pages_.push_back(decoded_utf8(page));
    }

    std::string_view name() const override { return "entry"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"done"}; }
    bool takes_text() const override { return true; }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const int columns = takes_digits() ? 4 : form.upright() ? 8 : 10;
        const int rows = (static_cast<int>(pages_.front().size()) + 1 + columns) / columns;
        const Rect panel =
            form.centred(form.upright() ? 100 : 56, columns == 10 ? 560 : 392, 100 + rows * 54);
        add_heading(form, panel.y - 44, entry_.heading);
        form.panel(panel);
        add_field(form, form.centred(panel.y + 14, 360, 56));
        add_keys(form, {panel.x + 6, panel.y + 94, panel.width - 12, 46}, columns);
        const Rect done = form.centred(panel.bottom() + 12, 200, 50);
        form.button(done, {.id = {"done"}, .text = text("name.done"), .face = theme::accent},
                    TextSize::large);
        if (pages_.size() > 1)
            form.button({done.x - 92, done.y, 80, done.height},
                        {.id = {"page"}, .text = encoded_utf8(pages_[next_page()].substr(0, 3))});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "done")
            return entry_.then ? Transition{Transition::Kind::swap, entry_.then()} : back();
        if (id.name == "page") page_ = next_page();
        if (id.name == "erase") erase();
        if (id.name == "clear") typed_.clear();
        if (id.name == "space") type(U' ');
        if (id.name == "letter") type(pages_[page_][id.index]);
        return {};
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        if (const auto* typed = std::get_if<ui::TextTyped>(&input))
            for (const char32_t letter : decoded_utf8(printable(typed->text))) type(letter);
        const auto* key = std::get_if<ui::KeyPressed>(&input);
        if (key == nullptr) return std::nullopt;
        if (key->also_types) return Transition{};
        if (key->intent == ui::Intent::erase || key->intent == ui::Intent::twin) erase();
        return std::nullopt;
    }

    void leave() override { entry_.accept(encoded_utf8(typed_)); }

private:
    bool takes_digits() const { return entry_.alphabet == Alphabet::digits; }
    std::size_t next_page() const { return (page_ + 1) % pages_.size(); }

    void add_field(Form& form, Rect field) const {
        form.well(field);
        const bool is_full = typed_.size() >= entry_.longest;
        const bool shows_caret = typed_.empty() || (!suggested_ && !is_full);
        form.label(field.inset(gap, 0), encoded_utf8(typed_) + (shows_caret ? "_" : ""),
                   {TextSize::heading, suggested_ ? theme::good : theme::accent, Align::centre});
        const Rect below{field.x, field.bottom() + 1, field.width, 20};
        if (refused_ && !is_full)
            return form.label(below, text("entry.refused"), {.colour = theme::danger, .align = Align::right});
        form.label(
            below,
            text("entry.count", {{"typed", std::ssize(typed_)}, {"most", static_cast<int>(entry_.longest)}}),
            {.colour = refused_ ? theme::danger : theme::dim_text, .align = Align::right});
    }

    void add_keys(Form& form, Rect row, int columns) const {
        const bool crowded = columns == 8;
        const auto key = [&](int index) {
            return ui::column_of(row.inset(crowded ? 0 : 8, 0), index % columns, columns, crowded ? 4 : 7)
                .shifted({0, index / columns * (row.height + 8)});
        };
        const std::u32string& letters = pages_[page_];
        int index = 0;
        for (; index < std::ssize(letters); ++index)
            form.button(key(index), {.id = {"letter", index}, .text = encoded_utf8(letters.substr(index, 1))},
                        TextSize::large);
        form.button(key(index),
                    takes_digits() ? ui::Button{.id = {"clear"}, .symbol = Symbol::dice}
                                   : ui::Button{.id = {"space"}, .text = text("name.space")},
                    TextSize::large);
        form.button(key(index + 1), {.id = {"erase"}, .symbol = Symbol::erase, .face = theme::danger},
                    TextSize::large);
    }

    void type(char32_t letter) {
        if (letter == U' ' && (suggested_ || typed_.empty())) return;
        const std::u32string longer =
            (suggested_ ? U"" : typed_) + (takes_digits() ? western_digit(letter) : letter);
        refused_ = longer.size() > entry_.longest ||
                   (takes_digits() && !whole_number_in<Seed>(encoded_utf8(longer)));
        if (refused_) return context().play(sound::Effect::refuse);
        typed_ = longer;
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
    bool suggested_ = true;
    bool refused_ = false;
};

}

ScreenPointer entry_screen(Context& context, Entry entry) {
    return std::make_unique<EntryScreen>(context, std::move(entry));
}

}
