#include "voxel_tanks/core/graphemes.hpp"

#include "support/catch.hpp"

namespace vt::test::core_tests {

TEST_CASE("text splits into whole letters, with their marks and conjuncts") {
    using Letters = std::vector<std::string_view>;
    CHECK(graphemes_of("").empty());
    CHECK(graphemes_of("Zoe\u0301!") == Letters{"Z", "o", "e\u0301", "!"});
    CHECK(graphemes_of("लक्ष्मी सिंह") == Letters{"ल", "क्ष्मी", " ", "सिं", "ह"});
    CHECK(graphemes_of("िa\xff\x80") == Letters{"ि", "a", "\xff", "\x80"});
    CHECK(graphemes_of("🇮🇳🇧🇷👩\u200d🚀கொ") == Letters{"🇮🇳", "🇧🇷", "👩\u200d🚀", "கொ"});
}

TEST_CASE("text is cut between whole letters") {
    CHECK(whole_graphemes_within("लक्ष्मी सिंह", 6) == "ल");
    CHECK(whole_graphemes_within("लक्ष्मी सिंह", 7) == "लक्ष्मी");
    CHECK(whole_graphemes_within("🚜🚜🚜", 2) == "🚜🚜");
    CHECK(whole_graphemes_within("Zoe", 12) == "Zoe");
}

}
