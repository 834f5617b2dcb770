#include "support/catch.hpp"
#include "voxel_tanks/content/assets.hpp"

namespace vt::test::content_tests {
namespace {

std::string presets_with_blast(std::string_view emitters) {
    std::string text = R"({"part": [{"kind": "smoke", "size": 3, "offset": {"up": 1}}, {"kind": "flash"}],
        "eight": [{"use": "part"}, {"use": "part"}, {"use": "part"}, {"use": "part"}])";
    for (const scene::EffectId id : every<scene::EffectId>())
        text.append(", \"")
            .append(name_of(id))
            .append("\": [")
            .append(id == scene::EffectId::blast ? emitters : "")
            .append("]");
    return text + "}";
}

scene::EffectPreset blast_from(std::string_view emitters) {
    return content::parse_effect_presets(presets_with_blast(emitters))[scene::EffectId::blast];
}

std::string refusal_of_presets(const std::string& text) {
    try {
        content::parse_effect_presets(text);
    } catch (const BadInput& problem) {
        return problem.what();
    }
    return {};
}

}

TEST_CASE("an emitter is read with its ranges, colour, shades and easing") {
    const scene::Emitter emitter =
        blast_from(R"({"kind": "smoke", "count": 4, "life": [10, 20], "colour": "inherit",
        "shades": ["yellow", "soot"], "easing": "out_cubic", "per_scale": {"size": 2}})")
            .at(0);
    CHECK(emitter.kind == scene::EmitterKind::smoke);
    CHECK((emitter.amounts.count.least == 4 && emitter.amounts.count.most == 4));
    CHECK((emitter.life.least == 10 && emitter.life.most == 20));
    CHECK_FALSE(emitter.colour);
    CHECK(emitter.first_shade == scene::SmokeShade::yellow);
    CHECK(emitter.last_shade == scene::SmokeShade::soot);
    CHECK(emitter.easing == Easing::out_cubic);
    CHECK(emitter.per_scale.size.most == 2);
}

TEST_CASE("using a preset copies its emitters, replaces their keys and adds to their offsets") {
    const scene::EffectPreset preset = blast_from(R"({"use": "part", "life": 9, "offset": {"up": 4}})");
    REQUIRE(preset.size() == 2);
    CHECK(preset[0].amounts.size.least == 3);
    CHECK(preset[0].offset.up.least == 5);
    CHECK(preset[1].kind == scene::EmitterKind::flash);
    CHECK(preset[1].life.least == 9);
}

TEST_CASE("a mistake in a preset is named by its field") {
    const auto [emitters, message] = GENERATE(table<std::string, std::string>({
        {R"({"size": 1})", R"(blast[0] has no "kind")"},
        {R"({"kind": "fog"})", "blast[0].kind should be one of debris"},
        {R"({"kind": "smoke", "cuont": 1})", "blast[0].cuont is not a known key"},
        {R"({"kind": "smoke", "offset": {"z": 1}})", "blast[0].offset.z is not a known key"},
        {R"({"kind": "smoke", "count": 101})", "blast[0].count should be a number from 0 to 100"},
        {R"({"kind": "smoke", "life": [0, 5]})", "blast[0].life[0] should be a number from 1"},
        {R"({"kind": "smoke", "life": [9, 5]})", "blast[0].life should be a range with its lower end first"},
        {R"({"kind": "smoke", "interval": 0})", "blast[0].interval should be a whole number from 1"},
        {R"({"kind": "smoke", "colour": "red"})", "blast[0].colour should be"},
        {R"({"kind": "smoke", "shades": ["grey", "red"]})", "blast[0].shades should be in the order"},
        {R"({"kind": "smoke", "easing": "bounce"})", "blast[0].easing should be one of linear"},
        {R"({"use": "nothing"})", "blast[0].use should be the name of a preset"},
        {R"({"use": "blast"})", "blast uses presets in a circle"},
        {R"({"use": "eight"}, {"use": "eight"}, {"use": "part"})", "blast should be at most 16 emitters"},
    }));
    const std::string refusal = refusal_of_presets(presets_with_blast(emitters));
    CAPTURE(refusal, message);
    CHECK(refusal.starts_with(message));
}

TEST_CASE("a missing preset is named") {
    CHECK(refusal_of_presets(R"({"spawn": []})") == R"(the preset "reloaded" is missing)");
}

}
