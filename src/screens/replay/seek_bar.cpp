#include "seek_bar.hpp"

#include "voxel_tanks/core/graphics/easing.hpp"

namespace vt::screens {
namespace {

constexpr int seek_knob_width = 8;
constexpr int chapter_mark_width = 2;
constexpr int closest_chapter_marks = 6;
constexpr int chapter_number_width = 30;

int place_on(Rect track, Ticks time, Ticks length) {
    const float share = std::min(1.0F, share_of(time, std::max(one_tick, length)));
    return track.x + seek_knob_width / 2 + rounded(share * real(track.width - seek_knob_width));
}

std::vector<Chapter> spaced_out(const std::vector<Chapter>& chapters, Rect track, Ticks length, int spacing) {
    std::vector<Chapter> kept;
    for (const Chapter& chapter : chapters) {
        if (kept.empty() ||
            place_on(track, chapter.begins, length) - place_on(track, kept.back().begins, length) >= spacing)
            kept.push_back(chapter);
        else if (chapter.has_bosses && !kept.back().has_bosses)
            kept.back() = chapter;
    }
    return kept;
}

}

Element seek_track(Ticks position, Ticks length, const std::vector<Chapter>& chapters) {
    const Element marks([=](ui::Widgets& widgets, const ui::Canvas& canvas, Rect track) {
        for (const Chapter& chapter : spaced_out(chapters, track, length, closest_chapter_marks)) {
            const Rect mark{place_on(track, chapter.begins, length) - 1, track.y, chapter_mark_width,
                            track.height};
            const Rect box =
                canvas.place(mark.inset(0, chapter.has_bosses ? -units(Gap::tiny) : units(Gap::tiny)));
            widgets.emplace_back(box, canvas.line(),
                                 ui::Fill{box, chapter.has_bosses ? theme::danger : theme::text});
        }
        const Rect knob{place_on(track, position, length) - seek_knob_width / 2, track.y, seek_knob_width,
                        track.height};
        well({}, theme::selected).place(widgets, canvas, knob.inset(0, -units(Gap::tiny)));
    });
    return layers({meter({share_of(position, std::max(one_tick, length)), theme::good}), marks});
}

Element chapter_numbers(Ticks length, const std::vector<Chapter>& chapters) {
    return Element([=](ui::Widgets& widgets, const ui::Canvas& canvas, Rect track) {
        for (const Chapter& chapter : spaced_out(chapters, track, length, chapter_number_width)) {
            const int left = std::min(place_on(track, chapter.begins, length) - chapter_number_width / 2,
                                      track.right() + units(Gap::small) - chapter_number_width);
            centred(std::to_string(chapter.number), TextSize::small,
                    chapter.has_bosses ? theme::danger : theme::dim_text)
                .place(widgets, canvas, {left, track.y, chapter_number_width, track.height});
        }
    });
}

}
