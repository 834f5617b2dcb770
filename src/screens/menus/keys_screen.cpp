#include "../common/control_texts.hpp"
#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"

namespace vt::screens {
namespace {

using ui::Control;

enum class KeysPage : std::uint8_t { tanks, towers, gamepad };
constexpr auto names_of(KeysPage) {
    return name_list("tanks", "towers", "gamepad");
}

constexpr int keys_per_column = 5;
constexpr int keys_per_page = 2 * keys_per_column;
constexpr auto gamepad_legend = name_list("move", "fire", "use", "offers", "pause", "twin", "start", "aim",
                                          "sell", "undo", "speed", "auto");

class KeysScreen final : public Screen {
public:
    explicit KeysScreen(Context& context)
        : Screen(context),
          page_(context.device == ui::Device::gamepad ? KeysPage::gamepad : KeysPage::tanks) {}

    std::string_view name() const override { return "keys"; }
    std::optional<ui::WidgetId> first_focus() const override {
        return ui::WidgetId{"page", static_cast<int>(page_)};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        const Rect tabs = upright ? Rect{8, 70, 384, button_height} : Rect{12, 6, 616, button_height};
        const Rect panel{tabs.x, tabs.bottom() + 10, tabs.width, 278};
        if (upright) add_heading(form, 24, text("settings.keys"));
        for (const KeysPage page : every<KeysPage>())
            add_tab(form, ui::column_of(tabs, static_cast<int>(page), 3, gap),
                    {"page", static_cast<int>(page)}, text("keys", name_of(page)), page == page_);
        form.panel(panel);
        if (page_ == KeysPage::gamepad)
            add_gamepad_legend(form, panel);
        else
            add_keys(form, panel);
        const Rect advice = upright ? Rect{panel.x, panel.bottom() + 10, panel.width, 64}
                                    : Rect{panel.x, panel.bottom() + 7, panel.width, 36};
        add_message_panel(form, message(), advice);
        add_footer(form, {panel.x, advice.bottom() + (upright ? 14 : 9), panel.width, 46});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        listening_.reset();
        refused_ = false;
        if (id.name == "back") return back();
        if (id.name == "page") page_ = every<KeysPage>()[id.index];
        if (id.name == "key") listening_ = every<Control>()[id.index];
        if (id.name == "defaults")
            context().profile.change_settings([](profile::Settings& settings) { settings.keys = {}; });
        return {};
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPressed>(&input);
        if (!listening_ || key == nullptr) return std::nullopt;
        if (key->repeated) return Transition{};
        const bool cancels = key->intent == ui::Intent::back || device_of(key->source) == ui::Device::gamepad;
        refused_ = !cancels && !ui::Bindings::may_bind(*listening_, key->name);
        if (!cancels)
            context().profile.change_settings(
                [&](profile::Settings& settings) { settings.keys.bind(*listening_, key->name); });
        if (!refused_) listening_.reset();
        context().play(refused_ ? sound::Effect::refuse : sound::Effect::press);
        return Transition{};
    }

private:
    const ui::Bindings& keys() const { return context().settings().keys; }

    std::string full_name(Control control) const {
        const auto half = keyboard_half_of(control);
        if (!half) return short_name(control);
        return text("keys.of_half",
                    {{"action", short_name(control)}, {"half", text("source", name_of(*half))}});
    }

    std::string short_name(Control control) const {
        const std::string_view name = name_of(control);
        return text("action", name.substr(name.find('_') + 1));
    }

    Message message() const {
        if (refused_) return {text("keys.reserved"), theme::danger};
        if (listening_) return {text("keys.listening", {{"action", full_name(*listening_)}}), theme::accent};
        for (const Control control : every<Control>())
            if (const auto rival = keys().conflict_of(control))
                return {text("keys.conflict", {{"key", key_label(context(), control)},
                                               {"first", full_name(control)},
                                               {"second", full_name(*rival)}}),
                        theme::danger};
        return {text(page_ == KeysPage::gamepad ? "keys.gamepad_advice" : "keys.advice"), theme::dim_text};
    }

    void add_keys(Form& form, Rect panel) const {
        const bool has_halves = page_ == KeysPage::tanks;
        for (int column = 0; column < 2; ++column) {
            const Rect area = ui::column_of(panel.inset(gap, 0), column, 2, form.upright() ? gap : 30);
            if (has_halves)
                form.label(ui::column_of({area.x, area.y + 3, area.width, 20}, form.upright() ? 0 : 1,
                                         form.upright() ? 1 : 2, 0),
                           text("source", name_of(every<ui::Source>()[column])),
                           {.colour = theme::accent, .align = Align::centre});
            for (int row = 0; row < keys_per_column; ++row)
                add_key(form, {area.x, area.y + (has_halves ? 26 : 16) + row * 50, area.width, button_height},
                        every<Control>()[index_of(page_) * keys_per_page + column * keys_per_column + row]);
        }
    }

    void add_key(Form& form, Rect row, Control control) const {
        const Rect cap = ui::column_of(row, 1, 2, 0);
        const bool clashes = keys().conflict_of(control).has_value();
        const Colour face = clashes ? theme::danger : theme::button;
        form.label({row.x, row.y, cap.x - row.x - 8, row.height}, short_name(control),
                   {TextSize::body, theme::text, Align::right, control == Control::pause});
        form.button(cap, {.id = {"key", static_cast<int>(control)},
                          .text = listening_ == control ? "?" : key_label(context(), control),
                          .symbol = clashes ? std::optional{Symbol::warning} : std::nullopt,
                          .face = listening_ == control ? theme::accent : face});
    }

    void add_gamepad_legend(Form& form, Rect panel) const {
        constexpr int rows = gamepad_legend.size() / 2;
        for (int index = 0; const std::string_view use : gamepad_legend) {
            const Rect row = ui::column_of(line_in(panel, 10 + index % rows * 44, 38), index / rows, 2,
                                           form.upright() ? gap : 30);
            const Rect cap{row.right() - 76, row.y, 76, row.height};
            form.label({row.x, row.y, row.width - cap.width - 4, row.height}, text("action", use),
                       {TextSize::body, theme::text});
            form.well(cap);
            form.label(cap.inset(2), text("pad", use), {TextSize::body, theme::accent, Align::centre});
            ++index;
        }
    }

    void add_footer(Form& form, Rect row) const {
        const bool upright = form.upright();
        const Rect buttons = row.shifted({0, upright ? 60 : 0});
        const int width = upright ? 186 : 150;
        add_back_button(form, context(), {buttons.x, buttons.y, width, buttons.height});
        form.button({buttons.x + width + 12, buttons.y, width, buttons.height},
                    {.id = {"defaults"}, .text = text("keys.defaults"), .symbol = Symbol::undo});
        add_key(form, upright ? row.inset(70, 0) : Rect{row.right() - 250, row.y, 240, row.height},
                Control::pause);
    }

    KeysPage page_;
    std::optional<Control> listening_;
    bool refused_ = false;
};

}

ScreenPointer keys_screen(Context& context) {
    return std::make_unique<KeysScreen>(context);
}

}
