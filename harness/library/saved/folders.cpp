#include "harness/library/saved/folders.hpp"

#include <fmt/format.h>
#include <map>
#include <set>

#include "harness/core/support/hash.hpp"
#include "harness/core/support/text.hpp"
#include "harness/library/frameworks/framework.hpp"
#include "harness/library/saved/ledger.hpp"

namespace crosscheck::library {
namespace {

// How often each name has been asked for in the test that is running.
std::map<std::string, int>& calls_in(const detail::TestName& test, long long start) {
  static std::tuple<std::string, std::string, long long> latest;
  static std::map<std::string, int> calls;
  const std::tuple run(test.suite, test.text, start);
  if (std::exchange(latest, run) != run) calls.clear();
  return calls;
}

// Of the lambda or the function's name, without the options and the layout.
std::string source_hash(const detail::DrawnProperty& property) {
  if (property.is_whole_test || property.source.empty()) return "";
  std::string source = property.source.substr(
      0, property.source.starts_with('[') ? property.source.rfind('}') : property.source.find(','));
  std::erase(source, ' ');
  return fmt::format("{:08x}", hash_text(source) >> 32);
}

class Claim {
 public:
  Claim(const detail::DrawnProperty& property, const detail::TestName& test,
        std::map<std::string, int>& calls)
      : property_(property), names_(test), hash_(source_hash(property)) {
    const bool is_called = !property.name.empty();
    const std::string own = names_.own(property.options.name);
    const int call = is_called ? 1 : ++calls[own];
    const int former_call = is_called ? 1 : ++calls["/"];
    own_ = numbered(own, call);
    former_ = numbered(names_.former(), former_call);
    is_certain_ = is_called || property.is_whole_test;
    is_first_ = former_call == 1;
    // Format 1 has NAME.VARIANT, and NAME.VARIANT.2 for the second call with that variant.
    for (const std::string& variant : property.variants) {
      const std::string older = folder_name(fmt::format("{}.{}", names_.former(), variant));
      const int use = ++calls["/" + older];
      of_variants_.insert(use == 1 ? older : fmt::format("{}.{}", older, use));
    }
  }

  const FolderNames& names() const { return names_; }
  const std::string& own() const { return own_; }
  const std::string& hash() const { return hash_; }

  void add_files(const fs::path& folder, std::vector<SavedFile>& files) const {
    const std::string name = folder.filename().string();
    const bool may_be_of_variant =
        !property_.variants.empty() && is_first_ && name.starts_with(names_.former() + ".");
    const bool is_of_variant = of_variants_.contains(name);
    if (!may_be_of_variant && !is_of_variant && !names_.is_related(name)) return;
    for (const fs::path& path : cases_in(folder)) {
      const Origin origin = origin_of(path);
      SavedFile file{path, Standing::Related, recognises(origin), names_.covers(name), origin};
      const bool is_older = origin.property.empty() && origin.variant.empty();
      if (is_of_variant || (name == own_ && is_certain_)) {
        file.standing = Standing::Own;
      } else if ((name == own_ &&
                  (origin.parameter.empty() || origin.parameter == names_.parameter_hash())) ||
                 (name == former_ && is_older)) {
        file.standing = Standing::InItsPlace;
      } else if (!names_.is_related(name)) {
        if (!is_of_format_1(path)) continue;
        file.standing = Standing::OfFormerVariant;
      }
      files.push_back(std::move(file));
    }
  }

 private:
  bool recognises(const Origin& origin) const {
    return origin.variant.empty() ? !hash_.empty() && origin.property == hash_
                                  : std::ranges::contains(property_.variants, origin.variant) ||
                                        std::ranges::contains(property_.skipped, origin.variant);
  }

  const detail::DrawnProperty& property_;
  FolderNames names_;
  std::string hash_;
  std::string own_;
  std::string former_;
  std::set<std::string> of_variants_;
  bool is_certain_;  // No other property can have had its folder.
  bool is_first_;
};

}  // namespace

PropertyFolder claim_folder(const detail::DrawnProperty& property) {
  const detail::Framework* framework = running_framework();
  const detail::TestName test =
      framework == nullptr ? detail::TestName{"no-test"} : framework->test_name();
  const bool is_called = !property.name.empty();
  const Claim claim(property, is_called ? detail::TestName{property.name} : test,
                    calls_in(test, framework == nullptr ? 0 : framework->test_start()));
  const fs::path corpus = from_start(corpus_folder());
  note_property(claim.names(), corpus / claim.own());
  PropertyFolder folder{corpus / claim.own(),
                        {.test = is_called && framework != nullptr ? test.text : "",
                         .property = claim.hash(),
                         .compiler = property.compiler,
                         .parameter = claim.names().parameter_hash()},
                        {}};
  // A program that changes its folder for good may have cases there too.
  std::error_code error;
  for (const fs::path& root : std::set{corpus, fs::current_path(error) / corpus_folder()}) {
    for (const fs::path& one : folders_in(root)) claim.add_files(one, folder.files);
  }
  std::ranges::stable_sort(folder.files, {}, &SavedFile::standing);
  return folder;
}

}  // namespace crosscheck::library
