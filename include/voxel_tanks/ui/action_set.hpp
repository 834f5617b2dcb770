#pragma once

#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/ui/elements.hpp"

namespace vt::ui {

template <class Value, class... Values>
concept OneOf = (std::same_as<Value, Values> || ...);

template <class UsualResult, ActionType... Actions>
struct ActionSet {
    static Element button(OneOf<Actions...> auto action, ButtonLook look) {
        return unchecked::button(action, std::move(look));
    }

    static Element hotspot(OneOf<Actions...> auto action, const Element& area) {
        return unchecked::hotspot(action, area);
    }

    template <OneOf<Actions...> Step>
    static Element stepper(Step down, Step up, const Element& value, const StepperLook& look) {
        return unchecked::stepper(down, up, value, look);
    }

    template <class Result = UsualResult, class... Handlers>
    static Result dispatch(Action action, Handlers... handlers) {
        const Overloaded handle{handlers...};
        Result result{};
        (handle_if_chosen(action.as<Actions>(), handle, result), ...);
        return result;
    }

private:
    static void handle_if_chosen(const auto& chosen, const auto& handle, auto& result) {
        if (!chosen) return;
        if constexpr (std::is_void_v<decltype(handle(*chosen))>)
            handle(*chosen);
        else
            result = handle(*chosen);
    }
};

}
