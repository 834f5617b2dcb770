#pragma once

#include "defense_readout.hpp"
#include "fact_sheet.hpp"

namespace vt::screens {

std::string attacker_name(const ui::Texts& texts, const defense::SpawnGroup& group);

FactSheet offer_facts(const DefenseReadout& readout, defense::TowerKind kind);
FactSheet tower_facts(const DefenseReadout& readout, defense::PadId pad, const defense::Tower& tower);
FactSheet attacker_facts(const DefenseReadout& readout, const defense::SpawnGroup& group);

}
