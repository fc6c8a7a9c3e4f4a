// The inputs of a sampled run.
#pragma once

#include "tools/verify/conform/math/sample.h"
#include "tools/verify/conform/random.h"

namespace bif::conform::math {

class Inputs {
public:
  Inputs(const Subject& subject, Random random);

  /// Special values and their cross product, every binade, and the neighbours of the landmarks.
  /// For a function of one half, every value.
  std::vector<Input> fixed();

  /// By bit pattern, within the function's range, and of the kinds that are hard for its shape.
  std::vector<Input> random(std::size_t count);

  /// At every distance from `centre`, from one step to a binade.
  std::vector<Input> around(const Input& centre, std::size_t count);

  /// Mixes rare inputs with common ones, so that the lanes of a vector differ.
  void shuffle(std::vector<Input>& inputs);

private:
  template <class T>
  const T& pick(const std::vector<T>& values) {
    return values[random_.bits() % values.size()];
  }

  Bits near(Bits value);
  Bits with_random_sign(Bits value);
  Bits in_binade(std::int64_t exponent);
  Bits any_value();
  Bits any_integer();
  Input any_input();
  Wide edge_exponent();
  Input hard_input();
  Input hard_pair();
  Input hard_power();
  Input hard_quotient();
  Input hard_product_sum();
  Input hard_order();

  const Subject& subject_;
  Format format_;
  Random random_;
  std::vector<Bits> specials_;
  std::vector<Bits> landmarks_;
};

} // namespace bif::conform::math
