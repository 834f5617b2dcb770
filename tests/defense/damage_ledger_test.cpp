#include "voxel_tanks/defense/damage_ledger.hpp"

#include "defense_game.hpp"

namespace vt::test::defense_tests {
namespace {

struct CountedGame : DefenseGame {
    std::pair<Health, Health> dealt() const {
        DamageLedger ledger;
        ledger.record(events);
        return {ledger.dealt_from(first_pad), ledger.dealt_from(second_pad)};
    }
};

constexpr int beside_the_pads = 270;

TEST_CASE_METHOD(CountedGame, "damage dealt counts splash and weaknesses, but not overkill") {
    tick({Build{first_pad, TowerKind::mortar}});
    add_attacker(AttackerKind::plain, beside_the_pads);
    add_attacker(AttackerKind::fast, beside_the_pads);
    add_attacker(AttackerKind::plain, beside_the_pads, 5);
    tick();
    CHECK(dealt().first == 14 + 7 + 5);
}

TEST_CASE_METHOD(CountedGame,
                 "damage dealt follows a tower through a swap, a merge, a sale and their undoing") {
    using Dealt = std::pair<Health, Health>;
    tick({Build{first_pad, TowerKind::cannon}, Build{second_pad, TowerKind::cannon}});
    add_attacker(AttackerKind::plain, beside_the_pads, 14);
    finish_wave();
    REQUIRE(dealt() == Dealt{10, 4});
    tick({Move{first_pad, second_pad}});
    CHECK(dealt() == Dealt{0, 14});
    tick({Build{first_pad, TowerKind::frost}, Move{first_pad, second_pad}});
    CHECK(dealt() == Dealt{14, 0});
    tick({Sell{first_pad}});
    CHECK(dealt() == Dealt{0, 0});
    tick({Undo{}, Undo{}, Undo{}, Undo{}});
    CHECK(dealt() == Dealt{10, 4});
}

}
}
