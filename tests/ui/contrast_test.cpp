#include "voxel_tanks/ui/contrast.hpp"

#include "support/catch.hpp"
#include "support/colour_vision.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::test::ui_tests {

using namespace ui;

TEST_CASE("any colour can be made legible on any surface of the theme") {
    const Colour surface =
        GENERATE(theme::panel, theme::well, theme::accent, theme::selected, theme::danger, theme::shadow);
    const Colour wanted = GENERATE(white, black, theme::text, theme::accent, theme::good, theme::danger);
    CHECK(test::contrast_between(legible_on(surface, wanted), surface) >= 4.5);
}

TEST_CASE("a colour that is legible already is left as it is") {
    CHECK(legible_on(theme::panel, theme::selected) == theme::selected);
    CHECK(legible_on(theme::shadow, theme::accent) == theme::accent);
}

}
