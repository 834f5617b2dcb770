#pragma once

#include <map>
#include <utility>

namespace vt::scene {

template <class Key, class Value>
class RecentCache {
public:
    template <class Make>
    const Value& get(const Key& key, Make make) {
        if (const auto found = recent_.find(key); found != recent_.end()) return found->second;
        if (auto earlier = earlier_.extract(key)) return recent_.insert(std::move(earlier)).position->second;
        return recent_.emplace(key, make()).first->second;
    }

    void forget_unused() { earlier_ = std::exchange(recent_, {}); }

private:
    std::map<Key, Value> recent_;
    std::map<Key, Value> earlier_;
};

}
