#include "tests/support.h"
#include "tools/core/support/descriptor.h"
#include "tools/core/support/files.h"
#include "tools/core/support/leftovers.h"
#include "tools/core/support/paths.h"
#include "tools/core/support/process.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <random>

namespace bif::test {
namespace {

using namespace testing;
namespace fs = std::filesystem;

class Files : public Test {
protected:
  Files() { write_file(file_, "old"); }

  [[nodiscard]] std::ptrdiff_t count_entries() const {
    return std::distance(fs::directory_iterator(folder_.path()), {});
  }

  TemporaryFolder folder_;
  fs::path file_ = folder_ / "file";
};

TEST_F(Files, AReplacedFileKeepsItsPermissionsAndItsOwner) {
  fs::permissions(file_, static_cast<fs::perms>(0640));
  const uid_t owner = ::geteuid() == 0 ? 12345 : ::geteuid();
  ASSERT_EQ(::chown(file_.c_str(), owner, -1), 0);
  write_file(file_, "new");
  struct stat status{};
  ASSERT_EQ(::stat(file_.c_str(), &status), 0);
  EXPECT_EQ(status.st_mode & ACCESSPERMS, 0640U);
  EXPECT_EQ(status.st_uid, owner);
  EXPECT_EQ(read_file(file_), "new");
  EXPECT_EQ(count_entries(), 1);
}

TEST_F(Files, AReadOnlyFileIsRefusedEvenForRoot) {
  fs::permissions(file_, static_cast<fs::perms>(0444));
  fs::create_symlink("file", folder_ / "link");
  for (const fs::path& path : {file_, folder_ / "link"}) {
    EXPECT_THAT(error_of([&] { write_file(path, "new"); }), HasSubstr("read-only"));
  }
  EXPECT_EQ(read_file(file_), "old");
}

TEST_F(Files, ALinkToNothingIsKeptAndItsTargetIsMade) {
  fs::create_symlink("target", folder_ / "link");
  write_file(folder_ / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder_ / "link"));
  EXPECT_EQ(read_file(folder_ / "target"), "new");
}

TEST_F(Files, ALoopOfLinksIsRefused) {
  fs::create_symlink("loop", folder_ / "loop");
  EXPECT_THAT(error_of([&] { write_file(folder_ / "loop", "new"); }), HasSubstr("symbolic links"));
  EXPECT_TRUE(fs::is_symlink(folder_ / "loop"));
}

TEST_F(Files, ADescriptorIsWrittenAsItWasOpened) {
  const Descriptor log(::open(file_.c_str(), O_WRONLY | O_APPEND), "log");
  const std::string number = std::to_string(log.number());
  fs::create_symlink("/dev/fd/" + number, folder_ / "link");
  write_file("/proc/self/fd/" + number, ", more");
  write_file(folder_ / "link", ", and more");
  EXPECT_EQ(read_file(file_), "old, more, and more");
}

TEST_F(Files, TheDraftOfAnotherProcessIsLeftAlone) {
  const fs::path draft = folder_ / (".bif-" + std::to_string(::getpid()) + "-0");
  write_file(draft, "theirs");
  write_file(file_, "new");
  EXPECT_EQ(read_file(draft), "theirs");
  EXPECT_EQ(read_file(file_), "new");
}

TEST_F(Files, AFileIsKnownUnderAnyChainOfNames) {
  fs::create_directory(folder_ / "sub");
  fs::create_directory_symlink(".", folder_ / "here");
  write_file(folder_ / "other", "old");
  std::mt19937 random(1);
  Paths names = {file_};
  for (int i = 0; i < 30; ++i) {
    const fs::path known = names[random() % names.size()];
    const fs::path name =
        folder_ / std::array{".", "sub/..", "here"}[random() % 3] / std::to_string(i);
    if (random() % 2 == 0) {
      fs::create_symlink(known, name);
    } else {
      fs::create_hard_link(fs::canonical(known), name);
    }
    const fs::path any = names[random() % names.size()];
    EXPECT_THAT(error_of([&] { check_outputs({name}, {any}); }), HasSubstr("destroy the input"));
    EXPECT_THAT(error_of([&] { check_outputs({name, any}); }), HasSubstr("the same file"));
    EXPECT_EQ(error_of([&] { check_outputs({name, folder_ / "new"}, {folder_ / "other"}); }), "");
    names.push_back(name);
  }
}

TEST_F(Files, TwoOutputsThatDoNotExistYetMayStillBeOne) {
  fs::create_symlink("new", folder_ / "link");
  EXPECT_THAT(error_of([&] { check_outputs({folder_ / "./new", folder_ / "link"}); }),
              HasSubstr("the same file"));
  EXPECT_EQ(error_of([&] { check_outputs({"/dev/null", "/dev/null", "", ""}, {"/dev/null"}); }),
            "");
}

TEST_F(Files, OnlyWhatStillExistsIsLeftForAnInterruptToRemove) {
  {
    const TemporaryFolder other;
    write_file(other / "file", "new");
    run_checked({"true"});
    EXPECT_THAT(leftovers().paths, UnorderedElementsAre(folder_.path(), other.path()));
  }
  EXPECT_THAT(leftovers().paths, ElementsAre(folder_.path()));
  EXPECT_THAT(leftovers().children, IsEmpty());
}

} // namespace
} // namespace bif::test
