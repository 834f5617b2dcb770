#include "voxel_tanks/core/clusters.hpp"

#include "support/catch.hpp"

using namespace vt;

TEST_CASE("text splits into whole letters, with their marks and conjuncts") {
    using Letters = std::vector<std::string_view>;
    CHECK(clusters_of("").empty());
    CHECK(clusters_of("Zoe\u0301!") == Letters{"Z", "o", "e\u0301", "!"});
    CHECK(clusters_of("लक्ष्मी सिंह") == Letters{"ल", "क्ष्मी", " ", "सिं", "ह"});
    CHECK(clusters_of("िa\xff\x80") == Letters{"ि", "a", "\xff\x80"});
}

TEST_CASE("text is cut between whole letters") {
    CHECK(whole_clusters_within("लक्ष्मी सिंह", 6) == "ल");
    CHECK(whole_clusters_within("लक्ष्मी सिंह", 7) == "लक्ष्मी");
    CHECK(whole_clusters_within("🚜🚜🚜", 2) == "🚜🚜");
    CHECK(whole_clusters_within("Zoe", 12) == "Zoe");
}
