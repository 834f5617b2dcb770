#include "voxel_tanks/io/interceptor.hpp"

#include <mutex>

namespace vt::io {
namespace {

struct InstalledHandler {
    std::mutex mutex;
    Interceptor::Handler handler;
};

InstalledHandler& installed_handler() {
    static InstalledHandler installed;
    return installed;
}

void install(Interceptor::Handler handler) {
    const std::scoped_lock lock(installed_handler().mutex);
    installed_handler().handler = std::move(handler);
}

}

Interceptor::Interceptor(Handler handler) {
    install(std::move(handler));
}

Interceptor::~Interceptor() {
    install({});
}

std::error_code Interceptor::before(Operation operation, const std::filesystem::path& path) {
    InstalledHandler& installed = installed_handler();
    const std::scoped_lock lock(installed.mutex);
    return installed.handler ? installed.handler(operation, path) : std::error_code{};
}

}
