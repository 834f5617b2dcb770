#include "server_page.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::screens {
namespace {

constexpr int field_label_width = 96;

class JoinScreen final : public ServerPage {
public:
    explicit JoinScreen(Context& context) : ServerPage(context) {
        (*typed_)[index_of(JoinField::name)] = settings().name;
    }

    std::string_view name() const override { return "join"; }
    std::optional<ui::Action> first_focus() const override { return EnterField{JoinField::address}; }
    Motion motion() const override { return session().account() ? Motion::own : Motion::still; }

    Transition tick() override {
        return session().account() ? Transition{Transition::Kind::swap, server_screen(context())}
                                   : Transition{};
    }

    Transition activate(ui::Action action) override {
        clear_failure();
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](ChooseJoining chosen) { has_code_ = chosen.has_code; },
            [&](EnterField chosen) { return open_screen(entry_screen(context(), entry_for(chosen.field))); },
            [&](UsePlainAddress) { (*typed_)[index_of(JoinField::address)].insert(0, "http://"); },
            [&](Join) { join(); });
    }

private:
    using Actions = ActionSet<Back, ChooseJoining, EnterField, UsePlainAddress, Join>;
    using Fields = std::array<std::string, count_of<JoinField>>;

    const std::string& typed(JoinField field) const { return (*typed_)[index_of(field)]; }

    Entry entry_for(JoinField field) const {
        return {
            .heading = text("server.field", name_of(field)),
            .value = typed(field),
            .alphabet = one_for_each<JoinField>(Alphabet::address, Alphabet::letters, Alphabet::letters,
                                                Alphabet::code)[index_of(field)],
            .longest = one_for_each<JoinField>(online::longest_address, replay::longest_name,
                                               api::longest_invite, api::link_code_length)[index_of(field)],
            .accept = [fields = typed_, field](const std::string& value) {
                (*fields)[index_of(field)] = trimmed(value);
            }};
    }

    void join() {
        if (is_waiting()) return;
        session().join({typed(JoinField::address), typed(JoinField::name), typed(JoinField::invite),
                        has_code_ ? std::optional{typed(JoinField::code)} : std::nullopt},
                       awaiting<online::Account>(
                           [this](const online::Account&) { outputs().play(sound::Effect::record); }));
    }

    bool may_be_plain() const {
        return failure() && failure()->problem() == online::Problem::no_encryption &&
               typed(JoinField::address).find("://") == std::string::npos;
    }

    Element layout() const override {
        const auto tab = [this](bool has_code, std::string_view key) {
            return Actions::button(ChooseJoining{has_code}, tab_look(text(key), has_code == has_code_));
        };
        ButtonLook join_look = go_look(text("server.join"), Symbol::tick);
        join_look.enabled = online::is_address(typed(JoinField::address)) &&
                            !typed(has_code_ ? JoinField::code : JoinField::name).empty();
        const Element code_advice = centred(text("server.code_advice"), TextSize::body).height(button_side);
        return card_page(
            {row(Gap::medium, {tab(false, "server.new_player"), tab(true, "server.have_code")})
                 .height(button_side),
             field_row(JoinField::address), field_row(has_code_ ? JoinField::code : JoinField::name),
             has_code_ ? code_advice : field_row(JoinField::invite), request_note_or(address_note())},
            {Actions::button(Join{}, join_look).width(wide_back_width)});
    }

    Element field_row(JoinField field) const {
        const std::string shown =
            typed(field).empty() ? text("server.empty", name_of(field)) : shortened_address(typed(field));
        const Element plain = Actions::button(
            UsePlainAddress{},
            {.text = text("server.use_plain"), .face = theme::accent, .size = TextSize::small});
        return row(Gap::small,
                   {label(text("server.field", name_of(field)), {TextSize::body, theme::text})
                        .width(field_label_width),
                    Actions::button(EnterField{field},
                                    {.text = shown, .symbol = Symbol::pencil, .align = Align::left}),
                    only_if(field == JoinField::address && may_be_plain(), plain.width(field_label_width))})
            .height(button_side);
    }

    Element address_note() const {
        const std::string& address = typed(JoinField::address);
        if (address.empty()) return note(Symbol::people, theme::selected, text("server.purpose"));
        if (!online::is_address(address))
            return note(Symbol::warning, theme::heart, text("server.problem.bad_address"));
        return online::Address(address).is_encrypted()
                   ? note(Symbol::badge, theme::dim_text, text("server.encrypted"))
                   : note(Symbol::warning, theme::heart, text("server.unencrypted"));
    }

    std::shared_ptr<Fields> typed_ = std::make_shared<Fields>();
    bool has_code_ = false;
};

}

ScreenPointer join_screen(Context& context) {
    return std::make_unique<JoinScreen>(context);
}

}
