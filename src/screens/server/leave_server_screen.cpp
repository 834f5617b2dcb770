#include "../widgets/dialog.hpp"
#include "server_page.hpp"

namespace vt::screens {
namespace {

constexpr int explanation_height = 64;

class LeaveServerScreen final : public ServerPage {
public:
    using ServerPage::ServerPage;

    std::string_view name() const override { return "leave_server"; }
    std::optional<ui::Action> first_focus() const override { return Back{}; }
    Ticks ignores_input_for() const override { return first_moments; }
    Motion motion() const override { return has_left_ ? Motion::own : Motion::still; }
    Transition tick() override { return has_left_ ? back() : Transition{}; }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](LeaveServer chosen) { leave_server(chosen.erases_player); });
    }

private:
    using Actions = ActionSet<Back, LeaveServer>;

    void leave_server(bool erases_player) {
        if (is_waiting() || !session().account()) return;
        if (erases_player && !std::exchange(is_erasing_armed_, true)) return;
        session().leave(erases_player ? online::Erasure::erase_player : online::Erasure::keep_player,
                        awaiting<online::Erasure>([this](online::Erasure) { has_left_ = true; }));
    }

    Element layout() const override {
        const Element explanation =
            centred(text(is_erasing_armed_ ? "server.erase_warning" : "server.leave_warning"), TextSize::body,
                    theme::text);
        return dialog(
            text("server.leave_heading"), theme::banner,
            column(Gap::medium,
                   {column(Gap::none, {request_note_or(explanation).grow()}).height(explanation_height),
                    row(Gap::medium,
                        {Actions::button(Back{}, {.text = text("server.stay"), .face = theme::accent}),
                         Actions::button(LeaveServer{false}, {.text = text("server.leave")})})
                        .height(button_side),
                    Actions::button(LeaveServer{true},
                                    {.text = text(is_erasing_armed_ ? "server.erase_again" : "server.erase"),
                                     .symbol = Symbol::bin,
                                     .face = theme::danger})
                        .height(button_side)}));
    }

    bool is_erasing_armed_ = false;
    bool has_left_ = false;
};

}

ScreenPointer leave_server_screen(Context& context) {
    return std::make_unique<LeaveServerScreen>(context);
}

}
