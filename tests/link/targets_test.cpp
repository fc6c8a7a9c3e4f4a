// The list of targets, and the archive that is laid out by it.
#include "tests/link/support.h"
#include "tools/core/archive_format.h"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"

#include <fmt/format.h>

namespace bif::test {
namespace {

using namespace testing;

TEST(Targets, EachFlavourOfAPackedTargetHasItsOwnPlaceInTheArchive) {
  unsigned next = 0;
  for (const Target target : targets_with(&TargetInfo::is_packed)) {
    for (const bool relaxed : {false, true}) {
      for (const bool flush : {false, true}) {
        EXPECT_EQ((pack::Flavour{target, relaxed, flush}.index()), next++);
      }
    }
  }
  EXPECT_EQ(next, pack::Flavour::count);
}

TEST(Targets, OnlyThePackedOnesLinkAndErrorsListTheChoices) {
  const Words module = make_module({.body = "%r = OpExtInst %float %std exp %x"});
  for (const Target target : targets_with(nullptr)) {
    EXPECT_EQ(parse_target(name_of(target)), target);
    EXPECT_THAT(error_of([] { parse_target("other"); }), HasSubstr(std::string(name_of(target))));
    EXPECT_EQ(error_of([&] { link(module, {.target = target}); }),
              info_of(target).is_packed
                  ? ""
                  : fmt::format("the {} target has no SPIR-V library; use {}", name_of(target),
                                list_targets(&TargetInfo::is_packed)));
  }
}

TEST(Targets, ThePackerRefusesABuildThatDisagreesWithTheList) {
  const TemporaryFolder folder;
  write_file(folder / "unit.spv", bytes_of(make_module({}, 1)));
  const auto refusal = [&](const std::string& flavour) {
    const ProcessResult result =
        run_process({BIF_PACKER, folder / "out", "--for=" + flavour, folder / "unit.spv"});
    EXPECT_EQ(result.status, 2);
    EXPECT_FALSE(std::filesystem::exists(folder / "out"));
    return result.errors;
  };
  EXPECT_THAT(refusal("nvptx/precise"), HasSubstr("the build packs the target nvptx, but"));
  EXPECT_THAT(refusal("other/precise"), HasSubstr("the build packs the target other, but"));
  EXPECT_THAT(refusal("generic/precise"), HasSubstr("generic, but the build gives 1 of its 4"));
}

} // namespace
} // namespace bif::test
