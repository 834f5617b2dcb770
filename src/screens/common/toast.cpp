#include "voxel_tanks/screens/common/toast.hpp"

#include <fmt/format.h>

#include "parts.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::screens {
namespace {

constexpr Ticks notice_time = 7s;
constexpr Ticks least_announcement_time = 2s;
constexpr int ticks_to_read_a_letter = 4;

Ticks time_to_read(const Message& message) {
    return least_announcement_time +
           Ticks{ticks_to_read_a_letter * static_cast<int>(decoded_utf8(message.text).size())};
}

}

void Toast::tick(bool over_game) {
    if (context_.announcement) {
        announced_ = std::exchange(context_.announcement, std::nullopt);
        age_ = Ticks::zero();
    }
    if (!is_shown(over_game)) return;
    age_ += one_tick;
    if (age_ < (announced_ ? time_to_read(*announced_) : notice_time)) return;
    if (!std::exchange(announced_, std::nullopt)) ++notices_shown_;
    age_ = Ticks::zero();
}

std::optional<Message> Toast::message(bool over_game) const {
    if (context_.announcement) return context_.announcement;
    const auto& notices = context_.profile.notices();
    if (announced_ || over_game || notices_shown_ >= notices.size()) return announced_;
    const profile::Notice& notice = notices[notices_shown_];
    return Message{context_.texts(fmt::format("notice.{}", name_of(notice.problem)),
                                  {{"file", notice.file}, {"kept_as", notice.kept_as}}),
                   theme::danger};
}

void Toast::add_to(ui::Widgets& widgets, bool over_game) const {
    const auto shown = message(over_game);
    if (!shown) return;
    const ui::Canvas menu = ui::Canvas::for_menu(context_.viewport);
    const Size design{menu.design().width, 52};
    Form form(widgets, ui::Canvas({0, 0, context_.viewport.size.width, menu.length(design.height)}, design));
    const Rect box = form.centred(4, design.width - 16, 44);
    form.panel(box, {.edge = shown->colour});
    form.label(box.inset(8, 2), shown->text, {TextSize::body, theme::text, Align::centre});
}

}
