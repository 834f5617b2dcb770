#include "menus.hpp"
#include "parts.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::screens {
namespace {

class NameScreen final : public Screen {
public:
    NameScreen(Context& context, storage::ScoreRow row)
        : Screen(context),
          row_(std::move(row)),
          letters_(decoded_utf8(text("name.letters"))),
          typed_(decoded_utf8(row_.name)) {}

    std::string_view name() const override { return "name"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"done"}; }
    bool takes_text() const override { return true; }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        const Rect panel = upright ? form.centred(100, 392, 380) : form.centred(56, 560, 314);
        add_heading(form, panel.y - 44, text("name.heading"));
        form.panel(panel);
        const Rect field = form.centred(panel.y + 18, 340, 56);
        form.well(field);
        const bool has_room = !suggested_ && typed_.size() < storage::longest_name;
        form.label(field.inset(gap, 0), encoded_utf8(typed_) + (has_room || typed_.empty() ? "_" : ""),
                   {TextSize::heading, suggested_ ? theme::good : theme::accent, Align::centre});
        add_keys(form, {panel.x + 6, field.bottom() + 20, panel.width - 12, 46}, upright ? 8 : 10);
        form.button(form.centred(panel.bottom() + 14, 230, 50),
                    {.id = {"done"}, .text = text("name.done"), .face = theme::accent}, TextSize::large);
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "done")
            return {Transition::Kind::swap, scores_screen(context(), row_.table, row_.game)};
        if (id.name == "erase")
            erase();
        else
            type(id.name == "space" ? U' ' : letters_[id.index]);
        return {};
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        if (const auto* typed = std::get_if<ui::TextTyped>(&input))
            for (const char32_t letter : decoded_utf8(printable(typed->text))) type(letter);
        const auto* key = std::get_if<ui::KeyPressed>(&input);
        if (key != nullptr && key->intent == ui::Intent::erase) erase();
        return key != nullptr && key->also_types ? std::optional{Transition{}} : std::nullopt;
    }

    void leave() override {
        row_.name = storage::tidy_name(encoded_utf8(typed_));
        context().profile.enter(row_);
        context().profile.change_settings([&](storage::Settings& settings) { settings.name = row_.name; });
    }

private:
    void add_keys(Form& form, Rect row, int columns) const {
        const auto key = [&](int index) {
            return ui::column_of(row.inset(form.upright() ? 0 : 8, 0), index % columns, columns,
                                 form.upright() ? 4 : 7)
                .shifted({0, index / columns * (row.height + 8)});
        };
        int index = 0;
        for (; index < std::ssize(letters_); ++index)
            form.button(key(index),
                        {.id = {"letter", index}, .text = encoded_utf8(letters_.substr(index, 1))},
                        TextSize::large);
        form.button(key(index), {.id = {"space"}, .text = text("name.space")}, TextSize::large);
        form.button(key(index + 1), {.id = {"erase"}, .symbol = Symbol::erase, .face = theme::danger},
                    TextSize::large);
    }

    void type(char32_t letter) {
        if (letter == U' ' && (suggested_ || typed_.empty())) return;
        if (std::exchange(suggested_, false)) typed_.clear();
        if (typed_.size() < storage::longest_name)
            typed_ += letter;
        else
            context().play(sound::Effect::refuse);
    }

    void erase() {
        suggested_ = false;
        if (!typed_.empty()) typed_.pop_back();
    }

    storage::ScoreRow row_;
    std::u32string letters_;
    std::u32string typed_;
    bool suggested_ = true;
};

}

ScreenPointer name_screen(Context& context, storage::ScoreRow row) {
    return std::make_unique<NameScreen>(context, std::move(row));
}

}
