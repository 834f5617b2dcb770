#include "voxel_tanks/screens/common/toast.hpp"

#include <fmt/format.h>

#include "../widgets/parts.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::screens {
namespace {

constexpr int toast_height = 52;
constexpr Ticks notice_time = 7s;
constexpr Ticks least_announcement_time = 2s;
constexpr int ticks_to_read_a_letter = 4;

int buttons_under(Rect band, const ui::Widgets& widgets) {
    return static_cast<int>(std::ranges::count_if(widgets, [band](const ui::Widget& widget) {
        return widget.button() != nullptr && widget.box.y < band.bottom() && band.y < widget.box.bottom();
    }));
}

Rect clearest_band(const ui::Widgets& widgets, Rect top, int window_height) {
    std::vector<Rect> bands{top};
    for (const ui::Widget& widget : widgets)
        if (widget.button() != nullptr && widget.box.bottom() + top.height <= window_height)
            bands.push_back(top.shifted({0, widget.box.bottom()}));
    return std::ranges::min(bands, {}, [&](Rect band) {
        return std::pair{buttons_under(band, widgets), band.y};
    });
}

Ticks time_to_read(const Message& message) {
    return least_announcement_time +
           Ticks{ticks_to_read_a_letter * static_cast<int>(decoded_utf8(message.text).size())};
}

}

void Toast::tick(bool over_game) {
    if (context_.outputs.announcement) {
        announced_ = std::exchange(context_.outputs.announcement, std::nullopt);
        age_ = Ticks::zero();
    }
    if (!is_shown(over_game)) return;
    age_ += one_tick;
    if (age_ < (announced_ ? time_to_read(*announced_) : notice_time)) return;
    if (!std::exchange(announced_, std::nullopt)) ++notices_shown_;
    age_ = Ticks::zero();
}

std::optional<Message> Toast::message(bool over_game) const {
    if (context_.outputs.announcement) return context_.outputs.announcement;
    const auto& notices = context_.services.profile.notices();
    if (announced_ || over_game || notices_shown_ >= notices.size()) return announced_;
    const profile::Notice& notice = notices[notices_shown_];
    return Message{context_.services.texts(fmt::format("notice.{}", name_of(notice.problem)),
                                           {{"file", notice.file}, {"kept_as", notice.kept_as}}),
                   theme::danger};
}

void Toast::add_to(ui::Widgets& widgets, bool over_game) const {
    const auto shown = message(over_game);
    if (!shown) return;
    const ui::Canvas menu = ui::Canvas::for_menu(context_.input.viewport);
    const Rect top{0, 0, context_.input.viewport.size.width, menu.length(toast_height)};
    const Rect band = over_game ? top : clearest_band(widgets, top, context_.input.viewport.size.height);
    lay_out(widgets, ui::Canvas(band, {menu.design().width, toast_height}),
            panel(centred(shown->text, TextSize::body, theme::text).padded(Gap::medium, Gap::tiny),
                  {.edge = shown->colour})
                .padded(Gap::medium, Gap::small));
}

}
