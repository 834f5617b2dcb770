#include "voxel_tanks/voxel/model_text.hpp"

#include "support/catch.hpp"

namespace vt::test::voxel_tests {

using namespace voxel;

namespace {

std::string layer_of(const Model& model, int z) {
    std::string rows;
    for (int y = 0; y < model.depth(); ++y) {
        for (int x = 0; x < model.width(); ++x) rows += model.at(x, y, z);
        rows += ' ';
    }
    return rows;
}

Model sculpted(std::string_view steps) {
    return parse_model("size 5 3 3\na #808080\nb #ff0000\n" + std::string(steps));
}

}

TEST_CASE("a mistake in a model is named with its line") {
    CHECK_THAT(refusal_of([] { parse_model("a #808080\nlayer\nab"); }),
               mentions("line 3: 'b' is not in the palette"));
    CHECK_THAT(refusal_of([] { parse_model("a grey\nlayer\na"); }), mentions("line 1"));
    CHECK_THAT(refusal_of([] { parse_model("a #808080\nlayer\naa\na"); }), mentions("line 4"));
    CHECK_THAT(refusal_of([] { parse_model("a #808080"); }), mentions("layer"));
}

TEST_CASE("a mistake in a step is named with its line") {
    const auto [step, message] = GENERATE(table<std::string, std::string>({
        {"box a 0-5 * *", "line 4: '5' should be a whole number from 0 to 4"},
        {"box a 3-1 * *", "line 4: '1' should be a whole number from 3 to 4"},
        {"box a */0 * *", "line 4: '0' should be"},
        {"box c * * *", "line 4: 'c' is not in the palette"},
        {"box a *", "line 4: expected a step such as 'box a"},
        {"blob a * * *", "line 4: expected a step, or a colour"},
        {"use nothing", "line 4: there is no model 'nothing'"},
        {"mirror z", "line 4: expected 'mirror x' or 'mirror y'"},
        {"lamp amber 9 1 1 1", "line 4: expected a colour"},
        {"double\ndouble\ndouble\ndouble\ndouble", "at most 128 voxels across and 64 high"},
    }));
    CHECK_THAT(refusal_of([text = step] { sculpted(text); }), mentions(message));
}

TEST_CASE("steps fill, cut, paint and mirror a model in order") {
    CHECK(layer_of(sculpted("box a 0-4/2 1-2 0"), 0) == "..... a.a.a a.a.a ");
    CHECK(layer_of(sculpted("box a * * *\nbox . 1 * *\npaint b 0-2 0 *"), 2) == "b.baa a.aaa a.aaa ");
    CHECK(layer_of(sculpted("box a 0 0 0\nmirror x\nmirror y"), 0) == "a...a ..... a...a ");
    CHECK(layer_of(sculpted("disc a * * 0"), 0) == ".aaa. aaaaa .aaa. ");
    CHECK(layer_of(sculpted("pyramid a * * *"), 2) == "..... ..a.. ..... ");
    CHECK(layer_of(sculpted("box a * 0 0\nbox a 0 0 1\ncap b"), 0) == "abbbb ..... ..... ");
}

TEST_CASE("a used model brings its voxels and its lamp, in the colours of the model that uses it") {
    const Model part = parse_model("size 1 1 1\na #0000ff\nbox a * * *\nlamp #ffffff 9 0 0 1");
    const Model whole =
        parse_model("size 2 1 1\na #00ff00\nuse part 1 0 0\ndouble", [&](std::string_view) { return &part; });
    CHECK(layer_of(whole, 1) == "..aa ..aa ");
    CHECK(whole.material('a').colour == rgb(0x00ff00));
    CHECK((whole.lamp()->at == Vec3{2, 0, 2}));
}

}
