#include "voxel_tanks/platform/typesetter.hpp"

#include <filesystem>

#include "support/catch.hpp"
#include "support/folders.hpp"

namespace vt::test::platform_tests {

using namespace platform;

namespace {

constexpr Rect roomy{0, 0, 600, 100};

Typesetter with_both_fonts() {
    return Typesetter(test::project_path("assets/fonts"));
}

Rect inked_part(const TextBitmap& rendered) {
    Pixel least{rendered.bitmap.width(), rendered.bitmap.height()};
    Pixel most;
    for (int y = 0; y < rendered.bitmap.height(); ++y) {
        for (int x = 0; x < rendered.bitmap.width(); ++x) {
            if (rendered.bitmap.at(x, y).alpha < opaque / 2) continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
        }
    }
    return Rect{least.x, least.y, most.x - least.x, most.y - least.y}.shifted(rendered.corner);
}

}

TEST_CASE("text wraps, then shrinks, and at last is cut between whole letters") {
    Typesetter typesetter = with_both_fonts();
    using Lines = std::vector<std::string>;
    CHECK(typesetter.fit({"TWO WORDS", {0, 0, 200, 50}, 16}).lines == Lines{"TWO WORDS"});
    CHECK(typesetter.fit({"TWO WORDS", {0, 0, 100, 50}, 16}).lines == Lines{"TWO", "WORDS"});
    CHECK(typesetter.fit({"TWO WORDS", {0, 0, 100, 16}, 16}).type.height == 8);
    const Paragraph cut = typesetter.fit({"OVERLONG", {0, 0, 32, 16}, 16});
    CHECK_FALSE(cut.fits);
    CHECK(cut.lines == Lines{"OVE…"});
    for (int width = 24; width < 60; ++width) {
        const std::string line = typesetter.fit({"क्ष्मीक्ष्मीक्ष्मीक्ष्मीक्ष्मी", {0, 0, width, 16}, 8}).lines.at(0);
        CHECK((line == "…" || line.ends_with("क्ष्मी…")));
    }
}

TEST_CASE("larger text grows by a third, or as far as its box allows") {
    Typesetter typesetter = with_both_fonts();
    const ui::Typeface typeface = GENERATE(ui::Typeface::pixel, ui::Typeface::plain);
    const auto fitted_in = [&](Rect box, bool enlarged) {
        return typesetter.fit(
            {.text = "Word", .box = box, .size = 24, .enlarged = enlarged, .typeface = typeface});
    };
    const Rect ordinary = fitted_in(roomy, false).body;
    CHECK(fitted_in(roomy, true).type.height == 32);
    CHECK(fitted_in({0, 0, ordinary.width * 3 / 2 - 16, roomy.height}, true).type.height > 24);
    CHECK(fitted_in({0, 0, ordinary.width, roomy.height}, true).body.size() == ordinary.size());
}

TEST_CASE("a sentence in the plain typeface is narrower than in the pixel font, and keeps its descenders") {
    Typesetter typesetter = with_both_fonts();
    ui::Text sentence{"Drag to play", roomy, 24};
    const int pixel_width = typesetter.fit(sentence).body.width;
    sentence.typeface = ui::Typeface::plain;
    const Rect body = typesetter.fit(sentence).body;
    const TextBitmap rendered = typesetter.render(sentence);
    CHECK(body.width < pixel_width * 2 / 3);
    CHECK(inked_part(rendered).bottom() > body.bottom());
    CHECK(inked_part(rendered).bottom() < rendered.corner.y + rendered.bitmap.height());
}

TEST_CASE("the pixel font is sharp at every size") {
    Typesetter typesetter = with_both_fonts();
    for (int size = 8; size <= 48; size += 4)
        CHECK(std::ranges::all_of(typesetter.render({"Sharp 12", roomy, size}).bitmap.cells(),
                                  [](Colour colour) { return colour.alpha == 0 || colour == white; }));
}

TEST_CASE("Devanagari is shaped: consonants join, and the short i goes before its consonant") {
    Typesetter typesetter = with_both_fonts();
    const auto letter = [&](const char* text) {
        return typesetter.render({text, roomy, 32, white, ui::Align::left});
    };
    CHECK(inked_part(letter("क्ष")).width < inked_part(letter("कष")).width * 2 / 3);
    const TextBitmap short_i = letter("टि");
    const Rect body = typesetter.fit({"टि", roomy, 32, white, ui::Align::left}).body;
    const auto is_upright_at = [&](int x) {
        for (int y = body.y; y < body.bottom() - 1; ++y)
            if (short_i.bitmap.at(x - short_i.corner.x, y - short_i.corner.y).alpha < opaque / 2)
                return false;
        return true;
    };
    CHECK(is_upright_at(body.x + 6));
}

TEST_CASE("vowel marks are never clipped, and both scripts stand on one baseline") {
    Typesetter typesetter = with_both_fonts();
    for (int size = 8; size <= 64; size += 4) {
        CAPTURE(size);
        for (const char* text : {"र्कीं ट्रूँ ह्वृ", "A LONG WORD र्कींट्रूँ"}) {
            const TextBitmap rendered = typesetter.render({text, {0, 0, 2'000, 100}, size});
            const Rect paper{rendered.corner.x, rendered.corner.y, rendered.bitmap.width(),
                             rendered.bitmap.height()};
            CHECK(overlap(inked_part(rendered), paper.inset(0, 1)) == inked_part(rendered));
        }
        const Bitmap mixed_scripts = typesetter.render({"NAME गाना", roomy, size}).bitmap;
        const auto baseline_of_quarter = [&](int quarter) {
            int lowest = 0;
            for (int y = 0; y < mixed_scripts.height(); ++y)
                for (int x = quarter * mixed_scripts.width() / 4;
                     x < (quarter + 1) * mixed_scripts.width() / 4; ++x)
                    if (mixed_scripts.at(x, y).alpha > opaque / 2) lowest = y;
            return lowest;
        };
        CHECK(baseline_of_quarter(0) > 0);
        CHECK(std::abs(baseline_of_quarter(0) - baseline_of_quarter(3)) <= 1);
    }
}

TEST_CASE("a letter that neither font has is reported, and drawn as a box") {
    Typesetter typesetter = with_both_fonts();
    CHECK(typesetter.has_glyphs_for("Zoë ★\nराम → 5"));
    CHECK_FALSE(typesetter.has_glyphs_for("A 龍"));
    CHECK(inked_part(typesetter.render({"龍", roomy, 16})).size() == Size{14, 14});
}

TEST_CASE("a missing font is named before any text is set") {
    const test::ScratchFolder fonts;
    std::filesystem::copy(test::project_path("assets/fonts/PressStart2P-Regular.ttf"), fonts.path());
    CHECK_THROWS_WITH(Typesetter(fonts.path()), test::mentions("Rajdhani-Bold.ttf"));
}

}
