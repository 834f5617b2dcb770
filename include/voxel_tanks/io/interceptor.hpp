#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <system_error>

namespace vt::io {

enum class Operation : std::uint8_t { inspect, read, lock, write, rename, remove };

class Interceptor {
public:
    using Handler = std::function<std::error_code(Operation, const std::filesystem::path&)>;

    explicit Interceptor(Handler handler);
    ~Interceptor();
    Interceptor(const Interceptor&) = delete;
    Interceptor& operator=(const Interceptor&) = delete;

    static std::error_code before(Operation operation, const std::filesystem::path& path);
};

}
