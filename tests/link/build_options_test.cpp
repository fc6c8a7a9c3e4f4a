#include "tools/core/build_options.h"

#include <gtest/gtest.h>

#include <random>

namespace bif {
namespace {

Options chosen_by(std::string_view text) {
  Options options;
  apply_build_options(text, options);
  return options;
}

TEST(BuildOptions, ChooseVariantsInEverySpellingThatIgcReads) {
  for (const std::string prefix : {"-cl-", "-ze-", "-"}) {
    for (const char* name :
         {"fast-relaxed-math", "unsafe-math-optimizations", "relaxed-builtins"}) {
      EXPECT_EQ(chosen_by(prefix + name), Options{.relaxed = true}) << prefix << name;
    }
    EXPECT_EQ(chosen_by(prefix + "denorms-are-zero"), Options{.flush_denormals = true});
  }
  for (const std::string prefix : {"-cl-", "-ze-", "-", "-cl-intel-", "-ze-intel-", "-ze-opt-"}) {
    EXPECT_TRUE(
        chosen_by(prefix + "fp32-correctly-rounded-divide-sqrt").correctly_rounded_divide_sqrt);
  }
}

TEST(BuildOptions, ChooseNothingThatIgcIgnores) {
  EXPECT_EQ(chosen_by("-ze-opt-fast-relaxed-math -cl-intel-denorms-are-zero fast-relaxed-math "
                      "-cl-bf-tf-denorms-are-zero -cl-fast-relaxed-maths"),
            Options{});
}

TEST(BuildOptions, MeanTheSameAmongAnyOthers) {
  constexpr std::array others = {"-w",
                                 "-cl-std=CL3.0",
                                 "-D X=1",
                                 "-I  -cl-denorms-are-zero",
                                 "-D -D",
                                 "-DX=\"a -cl-fast-relaxed-math b\"",
                                 "-ze-opt-large-register-file",
                                 "\t\n"};
  std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must repeat.
  for (int trial = 0; trial < 500; ++trial) {
    std::string alone;
    std::string mixed;
    for (int word = 0; word < 6; ++word) {
      if (random() % 3 == 0) {
        const std::string name(math_build_options[random() % math_build_options.size()].name);
        alone += name + ' ';
        mixed += (random() % 2 == 0 ? name : "-ze" + name.substr(3)) + ' ';
      }
      mixed += std::string(others[random() % others.size()]) + ' ';
    }
    EXPECT_EQ(chosen_by(mixed), chosen_by(alone)) << mixed;
    EXPECT_EQ(liberties_of({}, mixed), liberties_of({}, alone)) << mixed;
  }
}

TEST(BuildOptions, OfTheLinkerAndTheDriverAddTheirLiberties) {
  EXPECT_EQ(liberties_of({}, "-cl-mad-enable"), Liberties{});
  EXPECT_EQ(liberties_of({.relaxed = true}, ""), every_liberty);
  EXPECT_EQ(liberties_of({.flush_denormals = true}, "-ze-finite-math-only"),
            (Liberties{.flush = true, .finite_only = true}));
}

} // namespace
} // namespace bif
