#include "app/packs.hpp"

#include "app/texts.hpp"
#include "problems/pack/lookup.hpp"
#include "problems/pack/starter.hpp"

namespace puri {

namespace {

PackRecord record_for(const Client& client) {
  const auto on_kept = [&](const fs::path& kept) { client.notify({msg::clone_kept(shown(kept))}); };
  return {has_problems, on_kept, client.context.stop};
}

}  // namespace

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
  return record_for(client).add(request.source, request.name);
}

Pack update_pack(const Session& /*session*/, const PackRequest& request, const Client& client) {
  client.notify({msg::reading_pack(printable(request.name))});
  return record_for(client).update(request.name);
}

Pack remove_pack(const Session& /*session*/, const PackRequest& request, const Client& client) {
  return record_for(client).remove(request.name);
}

fs::path new_problem(const Session& /*session*/, const PackRequest& request,
                     const Client& /*client*/) {
  write_starter_problem(request.source);
  return request.source;
}

}  // namespace puri
