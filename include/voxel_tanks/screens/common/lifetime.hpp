#pragma once

#include <memory>

namespace vt::screens {

class Lifetime {
public:
    template <class Callback>
    auto guard(Callback callback) const {
        return [alive = std::weak_ptr(token_), callback](const auto&... arguments) {
            if (!alive.expired()) callback(arguments...);
        };
    }

private:
    std::shared_ptr<bool> token_ = std::make_shared<bool>();
};

}
