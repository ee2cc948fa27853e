#include "app/packs.hpp"

#include "app/texts.hpp"
#include "pack/lookup.hpp"
#include "pack/starter.hpp"

namespace puri {

std::vector<ListedPack> list_packs() {
  std::vector<ListedPack> packs;
  for (const Pack& pack : stored_packs()) {
    std::error_code ignored;
    packs.push_back({pack, !fs::is_directory(pack.folder, ignored)});
  }
  return packs;
}

Pack add_pack(const Session& /*session*/, const PackRequest& request, const Client& client) {
  client.notify({msg::reading_pack(printable(request.source))});
  return PackRecord(has_problems, client.context.stop).add(request.source, request.name);
}

Pack update_pack(const Session& /*session*/, const PackRequest& request, const Client& client) {
  client.notify({msg::reading_pack(printable(request.name))});
  return PackRecord(has_problems, client.context.stop).update(request.name);
}

Pack remove_pack(const Session& /*session*/, const PackRequest& request, const Client& client) {
  return PackRecord(has_problems, client.context.stop).remove(request.name);
}

fs::path new_problem(const Session& /*session*/, const PackRequest& request,
                     const Client& /*client*/) {
  write_starter_problem(request.source);
  return request.source;
}

}  // namespace puri
