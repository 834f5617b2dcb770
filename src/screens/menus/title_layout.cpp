#include "title_layout.hpp"

namespace vt::screens {
namespace {

constexpr float menu_share_of_width = 0.4F;
constexpr int wide_menu_width = 240;
constexpr int upright_menu_width = 340;
constexpr int tallest_logo = 150;
constexpr int upright_logo_height = 130;
constexpr int title_margin = 14;
constexpr Size corner_button{56, 52};

class TitleAreas {
public:
    explicit TitleAreas(const ui::Viewport& viewport)
        : units_(ui::Canvas::for_menu(viewport)), window_(viewport.size) {}

    bool upright() const { return units_.upright(); }

    TitleLayout stacked(int menu_height) const {
        const int middle = window_.width / 2;
        const int logo_top = units_.length(2 * title_margin);
        const int stage_top = logo_top + units_.length(upright_logo_height);
        const int menu_top = window_.height - units_.length(menu_height + 2 * title_margin);
        const ui::Canvas menu = area(middle, menu_top, {upright_menu_width, menu_height});
        return {true,
                area(middle, logo_top, {upright_menu_width, upright_logo_height}),
                menu,
                menu,
                {0, stage_top, window_.width, menu_top - stage_top}};
    }

    TitleLayout side_by_side(int menu_height) const {
        const int side = rounded(real(window_.width) * menu_share_of_width);
        const int room = floored(real(window_.height) / units_.scale()) - menu_height;
        const int logo_height = std::min(tallest_logo, room - 2 * title_margin);
        const int gap = (room - logo_height) / 3;
        const int menu_top = units_.length(2 * gap + logo_height);
        return {false,
                area(side / 2, units_.length(gap), {wide_menu_width, logo_height}),
                area(side / 2, menu_top, {wide_menu_width, menu_height}),
                area(window_.width - units_.length(title_margin + corner_button.width / 2),
                     menu_top + units_.length(menu_height - corner_button.height), corner_button),
                {side, 0, window_.width - side, window_.height}};
    }

private:
    ui::Canvas area(int middle, int top, Size design) const {
        const int width = units_.length(design.width);
        return {{middle - width / 2, top, width, units_.length(design.height)}, design};
    }

    ui::Canvas units_;
    Size window_;
};

}

TitleLayout lay_out_title(const ui::Viewport& viewport, int menu_height) {
    const TitleAreas areas(viewport);
    return areas.upright() ? areas.stacked(menu_height) : areas.side_by_side(menu_height);
}

}
