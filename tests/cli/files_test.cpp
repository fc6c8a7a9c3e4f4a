// No command harms a file, or leaves one behind.
#include "tests/cli/shell.h"

#include <fmt/format.h>

#include <csignal>

namespace bif::test {
namespace {

using namespace testing;

class CommandFiles : public Shell {
protected:
  /// The script must be refused for `cause`, and leave the file as it was.
  void expect_spares(const std::string& name, const std::string& script, const char* cause) {
    const std::string before = read(name);
    EXPECT_THAT(refusal(script), HasSubstr(cause)) << script;
    EXPECT_TRUE(read(name) == before) << script;
  }
};

TEST_F(CommandFiles, CcSparesEveryFileThatItReads) {
  output(R"(ln k.cl hard && ln -s k.cl soft && mkdir sys
            echo '#include <inner.h>' > outer.h && echo '// inner' > sys/inner.h
            echo '#include "outer.h"' > user.cl && echo '// forced' > 'a\b.h'
            echo CL_DEVICE_ADDRESS_BITS=64 > device)");
  const std::pair<const char*, const char*> cases[] = {
      {"k.cl", "k.cl -o k.cl"},
      {"k.cl", "k.cl -o hard"},
      {"k.cl", "soft -o ./k.cl"},
      {"k.cl", "- -o k.cl < k.cl"},
      {"k.cl", "k.cl -o - >> k.cl"},
      {"k.cl", "k.cl -o out -MD -MF k.cl"},
      {"outer.h", "user.cl -I sys -o outer.h"},
      {"sys/inner.h", "user.cl -isystem sys -o sys/inner.h"},
      {"a\\b.h", "k.cl -include 'a\\b.h' -o 'a\\b.h'"},
      {"device", "k.cl --cl-device-info device -o device"}};
  for (const auto& [name, words] : cases) {
    expect_spares(name, std::string("bif cc ") + words, "would destroy the input");
  }
}

TEST_F(CommandFiles, ReportAndChartSpareTheirReports) {
  output(
      "cp $TESTS/verify/conform/version-1.json r; cp $TESTS/verify/measure/version1/cost.json c");
  for (const char* option : {"--json", "--junit", "--html", "--accuracy-table"}) {
    expect_spares("r", fmt::format("bif report r {} r", option), "would destroy the input r");
  }
  expect_spares("r", "bif report r >> r", "would destroy the input r");
  expect_spares("c", "bif chart c -o c", "would destroy the input c");
}

TEST_F(CommandFiles, TwoOutputsCannotShareAFile) {
  output("cp $TESTS/verify/conform/version-1.json r; echo precious > out; ln -s out link");
  for (const char* words : {"report r --json out --html link", "report r --json out >> out",
                            "report r --json - --junit /dev/stdout",
                            "conform sin --resume out --html out", "cost exp --json out >> out"}) {
    expect_spares("out", std::string("bif ") + words, "are the same file");
  }
}

TEST_F(CommandFiles, ACheckpointMayBeTheJsonReport) {
  output("bif conform fabs --type f32 --width 1 --variant precise --resume r --json r");
  EXPECT_THAT(output("bif report r"), HasSubstr("fabs"));
}

TEST_F(CommandFiles, AReadOnlyOutputIsRefusedBeforeAnyWork) {
  output("echo precious > out; chmod a-w out");
  for (const char* words :
       {"cc k.cl -o", "link absent -o", "chart absent -o", "conform --json", "conform --resume",
        "report absent --html", "cost --json", "cost --save", "bench --json", "programs --json"}) {
    expect_spares("out", fmt::format("bif {} out", words), "out: this file is read-only");
  }
}

TEST_F(CommandFiles, AModuleIsLinkedInPlaceButNotAddedToItself) {
  output("bif cc k.cl -o m.spv");
  const std::string linked = output("bif link m.spv -o - --link-primitives");
  expect_spares("m.spv", "bif link m.spv -o /dev/stdout >> m.spv", "would destroy the input");
  output("ln -s m.spv 'my $link' && bif link 'my $link' -o 'my $link' --link-primitives");
  EXPECT_TRUE(read("m.spv") == linked);
}

TEST_F(CommandFiles, CcReadsAStreamOnce) {
  const std::string module = output("bif cc - -o - < k.cl");
  EXPECT_THAT(module, HasSubstr("bif.sin"));
  for (const char* script :
       {"bif cc /dev/stdin -o - < k.cl", "cat k.cl | bif cc /dev/stdin -o -",
        "bif cc /dev/fd/3 -o - 3< k.cl",
        R"(mkdir d; cp k.cl d/k.h; mkfifo d/f; echo '#include "k.h"' > d/f & bif cc d/f -o -)"}) {
    EXPECT_TRUE(output(script) == module) << script;
  }
}

TEST_F(CommandFiles, StandardOutputByNameAppendsToALog) {
  write("log", "earlier\n");
  output("bif cc k.cl -o /dev/stdout >> log");
  EXPECT_TRUE(read("log") == "earlier\n" + output("bif cc k.cl -o -"));
}

TEST_F(CommandFiles, AReportOnStandardOutputByNameTakesTheTablesPlace) {
  const std::string report = "bif report $TESTS/verify/conform/version-1.json --json ";
  EXPECT_THAT(run(report + "/dev/stdout").output,
              AllOf(StartsWith("{"), Eq(run(report + "-").output)));
}

TEST_F(CommandFiles, AWriteThatFailsLeavesNoDraft) {
  output("bif cc k.cl -o m.spv; mkdir d; echo precious > d/out");
  expect_spares("d/out", "ulimit -f 1; bif link m.spv -o d/out", "File too large");
  EXPECT_EQ(output("ls -A d"), "out\n");
}

TEST_F(CommandFiles, AnInterruptEndsTheCompilerAndLeavesNothing) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    write("slow",
          fmt::format("#!/bin/sh\necho $$ > pid; ls tmp > seen; kill -{} $PPID; exec sleep 600",
                      signal));
    EXPECT_EQ(
        run("chmod +x slow; env --default-signal BIF_CLANG=./slow bif cc - -o out < k.cl").status,
        128 + signal);
    EXPECT_THAT(read("seen"), HasSubstr("bif-"));
    EXPECT_EQ(output("ls -A tmp"), "");
    // Whoever adopts the compiler may not have reaped it yet.
    EXPECT_THAT(run("cut -d' ' -f3 /proc/$(cat pid)/stat").output, AnyOf("", "Z\n"));
    EXPECT_FALSE(exists(folder_ / "out"));
  }
}

TEST_F(CommandFiles, UnderNohupAHangUpIsStillIgnored) {
  write("failing", "#!/bin/sh\nkill -HUP $PPID; sleep 0.2; exit 7");
  EXPECT_THAT(refusal("chmod +x failing; BIF_CLANG=./failing nohup bif cc k.cl -o out"),
              HasSubstr("ended with status 7"));
}

TEST(Libbif, UsesNoFunctionThatHandlesSignals) {
  const std::string library = read_file(BIF_LIBRARY);
  const auto names = [&](const std::string& symbol) {
    return library.find('\0' + symbol + '\0') != std::string::npos;
  };
  EXPECT_TRUE(names("malloc"));
  for (const char* symbol : {"signal", "sigaction", "sigwait", "sigprocmask", "pthread_sigmask"}) {
    EXPECT_FALSE(names(symbol)) << symbol;
  }
}

} // namespace
} // namespace bif::test
