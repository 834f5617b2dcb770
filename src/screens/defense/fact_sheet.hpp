#pragma once

#include "../widgets/parts.hpp"

namespace vt::screens {

struct Fact {
    std::string name;
    std::string value;
    Colour colour = theme::text;
};

struct FactSheet {
    std::string title;
    std::string badge;
    std::vector<Fact> facts;
};

Element fact_list(const FactSheet& sheet);
Element fact_strip(const FactSheet& sheet);

}
