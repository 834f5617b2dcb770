#pragma once

#include "defense_readout.hpp"
#include "fact_sheet.hpp"

namespace vt::screens {

std::string attacker_name(const ui::Texts& texts, const defense::SpawnGroup& group);

std::string offer_name(const ui::Texts& texts, const defense::Offer& offer);
std::string tower_name(const ui::Texts& texts, const defense::Tower& tower);
FactSheet offer_facts(const DefenseReadout& readout, const defense::Tower& tower);
FactSheet tower_facts(const DefenseReadout& readout, defense::PadId pad, const defense::Tower& tower);
FactSheet attacker_facts(const DefenseReadout& readout, const defense::SpawnGroup& group);

}
