#include "server_page.hpp"

namespace vt::screens {
namespace {

constexpr int member_height = 56;
constexpr int member_icon_side = 36;
constexpr int link_code_height = 80;

class ServerScreen final : public ServerPage {
public:
    explicit ServerScreen(Context& context)
        : ServerPage(context), account_(context.online.account().value()) {}

    std::string_view name() const override { return "server"; }
    std::optional<ui::Action> first_focus() const override { return SyncNow{}; }
    std::string text_to_copy() const override { return code_; }
    Motion motion() const override { return session().account() ? Motion::still : Motion::own; }

    Transition tick() override {
        return session().account() ? Transition{}
                                   : Transition{Transition::Kind::swap, join_screen(context())};
    }

    Transition activate(ui::Action action) override {
        clear_failure();
        if (!session().account()) return back();
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](SyncNow) { session().sync(); },
            [&](LinkDevice) {
                if (!is_waiting())
                    session().link(awaiting<std::string>([this](const std::string& code) { code_ = code; }));
            },
            [&](OpenLeaving) { return open_screen(leave_server_screen(context())); });
    }

private:
    using Actions = ActionSet<Back, SyncNow, LinkDevice, OpenLeaving>;

    Element layout() const override {
        const Element buttons =
            row(Gap::medium,
                {Actions::button(
                     SyncNow{}, {.text = text("server.sync"), .symbol = Symbol::redo, .face = theme::accent}),
                 Actions::button(LinkDevice{}, {.text = text("server.link"), .symbol = Symbol::plus})});
        return card_page(
            {member().height(member_height), request_note_or(sync_note()), buttons.height(button_side),
             link_code().height(link_code_height)},
            {Actions::button(OpenLeaving{}, {.text = text("server.leave"), .symbol = Symbol::power})
                 .width(wide_back_width)});
    }

    Element member() const {
        const std::string address = shortened_address(account_.address.url());
        return row(
            Gap::large,
            {icon(Symbol::people, theme::selected).square(member_icon_side),
             column(Gap::none, {label(account_.membership.name, {TextSize::large, theme::text}).grow(3),
                                label(account_.address.is_encrypted()
                                          ? address
                                          : text("server.plain_address", {{"address", address}}))
                                    .grow(2)})});
    }

    Element sync_note() const {
        const std::optional<online::SyncReport>& report = session().last_sync();
        if (session().is_syncing() || !report)
            return note(Symbol::clock, theme::dim_text, text("server.syncing"));
        if (report->failure) return failure_note(*report->failure);
        if (!report->refusals.empty()) return failure_note(report->refusals.front());
        if (report->waiting > 0) return note(Symbol::clock, theme::dim_text, text("server.checking"));
        return note(Symbol::badge, theme::selected,
                    report->sent + report->received == 0
                        ? text("server.synced")
                        : text("server.exchanged", {{"sent", report->sent}, {"received", report->received}}));
    }

    Element link_code() const {
        if (code_.empty()) return centred(text("server.link_purpose"), TextSize::body);
        return column(Gap::small, {numerals(code_, TextSize::heading, theme::selected).grow(),
                                   centred(text("server.link_advice"), TextSize::body).grow()});
    }

    online::Account account_;
    std::string code_;
};

}

ScreenPointer server_screen(Context& context) {
    return context.online.account() ? std::make_unique<ServerScreen>(context) : join_screen(context);
}

}
