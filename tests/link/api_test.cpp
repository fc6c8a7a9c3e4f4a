// libbif.so, through its public headers alone.
#include "bif/bif.hpp"
#include "tools/core/support/files.h"
#include "tools/core/support/process.h"

#include <gmock/gmock.h>

#include <future>

namespace {

using namespace testing;

std::string program() {
  return bif::read_file(BIF_SEEDS "/program.spv");
}

TEST(Api, LinksAModuleAtAnyAlignment) {
  const std::string shifted = " " + program();
  EXPECT_THAT(bif::driver_builtins(program()), IsSupersetOf({"log", "__imf_exp2f"}));
  EXPECT_THAT(bif::driver_builtins(bif::link(std::string_view(shifted).substr(1))),
              ElementsAre("floor", "sqrt"));
  EXPECT_THAT(bif::driver_builtins(bif::link(program(), {0, 0, BIF_LINK_PRIMITIVES, nullptr})),
              IsEmpty());
}

TEST(Api, TakesTheMathOptionsFromAProgramsBuildOptions) {
  const auto with = [](const char* text) {
    return bif::link(program(), {BIF_TARGET_INTEL_GPU, 0, 0, text});
  };
  EXPECT_NE(with("-cl-fast-relaxed-math"), with(nullptr));
  EXPECT_EQ(with("-D N=4\t-cl-fast-relaxed-math -w"), with("-cl-fast-relaxed-math"));
  EXPECT_EQ(with("-D NOTE=\"not -cl-fast-relaxed-math here\""), with(nullptr));
}

TEST(Api, ThreadsGetTheSameResultAsOneThread) {
  const std::string module = program();
  const std::vector<std::uint32_t> expected = bif::link(module);
  std::vector<std::future<bool>> threads(8);
  for (std::future<bool>& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      bool is_same = true;
      for (int round = 0; round < 50; ++round) {
        is_same &= bif::link(module) == expected;
      }
      return is_same;
    });
  }
  for (std::future<bool>& thread : threads) {
    EXPECT_TRUE(thread.get());
  }
}

TEST(Api, BadArgumentsGiveAStatusAndAMessageAndPrintNothing) {
  const std::string module = program();
  const auto message = [](const void* data, std::size_t size, bif_options options) {
    bif_output output;
    EXPECT_EQ(bif_link(data, size, &options, &output), BIF_BAD_INPUT);
    EXPECT_EQ(output.words, nullptr);
    const std::string text = output.text;
    bif_release(&output);
    bif_release(&output);
    return text;
  };
  internal::CaptureStderr();
  EXPECT_THAT(message(nullptr, 8, {}), HasSubstr("null pointer"));
  EXPECT_THAT(message(module.data(), 400, {}), HasSubstr("truncated"));
  EXPECT_THAT(message(module.data(), module.size(), {2, 0, 0, nullptr}), HasSubstr("target"));
  EXPECT_THAT(message(module.data(), module.size(), {0, 3, 0, nullptr}), HasSubstr("accuracy"));
  EXPECT_THAT(message(module.data(), module.size(), {0, 0, 2, nullptr}), HasSubstr("flags"));
  EXPECT_EQ(bif_link(module.data(), module.size(), nullptr, nullptr), BIF_BAD_INPUT);
  EXPECT_THROW(bif::link(std::string("kernel")), bif::LinkError);
  EXPECT_EQ(internal::GetCapturedStderr(), "");
}

TEST(Api, TheLibraryAndTheCommandLoadNothingButTheCLibrary) {
  for (const char* file : {BIF_LIBRARY, BIF_PROGRAM}) {
    EXPECT_THAT(bif::run_checked({"ldd", file}).output,
                Not(ContainsRegex("LLVM|SPIRV|stdc|fmt|mpfr|OpenCL")));
  }
}

} // namespace
