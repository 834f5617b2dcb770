#pragma once

#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

template <class Value, class MakeTransition>
auto deferred(const Context& context, const MakeTransition& make_transition) {
    return [transitions = context.deferred, make_transition](Value value) {
        transitions->emplace_back([make_transition, value = std::make_shared<Value>(std::move(value))](
                                      const Screen& top) { return make_transition(std::move(*value), top); });
    };
}

template <class Value, class MakeTransition>
auto deferred_while_on_top(const Context& context, const Screen& asker,
                           const MakeTransition& make_transition) {
    return deferred<std::optional<Value>>(context, [address = &asker, name = asker.name(), make_transition](
                                                       std::optional<Value> value, const Screen& top) {
        return value && &top == address && top.name() == name ? make_transition(std::move(*value))
                                                              : Transition{};
    });
}

}
