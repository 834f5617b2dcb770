#pragma once

#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <type_traits>
#include <typeinfo>

namespace vt::ui {

template <class Value>
concept ActionType = requires(Value value) { is_action(value); };

class Action {
public:
    template <ActionType Value>
    Action(Value action) : type_(&typeid(Value)) {
        if constexpr (!std::is_empty_v<Value>) {
            static_assert(std::has_unique_object_representations_v<Value> && sizeof action <= sizeof bytes_,
                          "an action holds up to eight bytes of plain values, with no padding");
            std::memcpy(&bytes_, &action, sizeof action);
        }
    }

    template <ActionType Value>
    std::optional<Value> as() const {
        if (*type_ != typeid(Value)) return std::nullopt;
        Value action{};
        if constexpr (!std::is_empty_v<Value>)
            std::memcpy(static_cast<void*>(&action), &bytes_, sizeof action);
        return action;
    }

    bool has_type_of(Action other) const { return *type_ == *other.type_; }
    std::string_view type_name() const { return type_->name(); }

    friend bool operator==(Action one, Action other) {
        return one.has_type_of(other) && one.bytes_ == other.bytes_;
    }

private:
    const std::type_info* type_;
    std::uint64_t bytes_ = 0;
};

}
