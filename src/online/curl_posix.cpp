#include <dlfcn.h>

#include "curl.hpp"
#include "voxel_tanks/online/failure.hpp"

namespace vt::online {
namespace {

struct Symbol {
    void* address;

    template <class Function>
    operator Function*() const {
        return reinterpret_cast<Function*>(address);
    }
};

}

Curl load_curl() {
    void* library = dlopen("libcurl.so.4", RTLD_NOW);
    if (library == nullptr)
        throw Failure(Problem::no_library, "a server needs libcurl.so.4, which is not installed");
    const auto find = [library](const char* name) { return Symbol{dlsym(library, name)}; };
    return {find("curl_global_init"),  find("curl_easy_init"),    find("curl_easy_setopt"),
            find("curl_easy_perform"), find("curl_easy_getinfo"), find("curl_easy_strerror"),
            find("curl_easy_cleanup"), find("curl_slist_append"), find("curl_slist_free_all")};
}

}
