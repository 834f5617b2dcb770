#include "curl.hpp"

namespace vt::online {

Curl load_curl() {
    return {curl_global_init,   curl_easy_init,    curl_easy_setopt,  curl_easy_perform,  curl_easy_getinfo,
            curl_easy_strerror, curl_easy_cleanup, curl_slist_append, curl_slist_free_all};
}

}
