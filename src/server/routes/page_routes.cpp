#include "../page/page.hpp"
#include "../page/page_files.hpp"
#include "routes.hpp"

namespace vt::server {
namespace {

Response cached_file(std::string content_type, std::string_view bytes) {
    Response response = text_response(std::move(content_type), std::string(bytes));
    response.may_be_cached = true;
    return response;
}

}

Response get_page(const Call& call) {
    const auto page = call.request.query.contains("mode") ? table_page : front_page;
    return text_response("text/html; charset=utf-8", call.site.database.read([&](Connection& store) {
        return page(store, call.request.query, call.now);
    }));
}

Response get_page_file(const Call& call) {
    if (call.request.path.ends_with(".css")) return cached_file("text/css", style_sheet_file());
    return call.request.path.ends_with(".png") ? cached_file("image/png", icon_file())
                                               : cached_file("font/ttf", font_file());
}

}
