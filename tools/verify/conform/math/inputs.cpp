#include "tools/verify/conform/math/inputs.h"

#include "tools/verify/conform/math/landmarks.h"

#include <algorithm>
#include <cmath>

namespace bif::conform::math {

Inputs::Inputs(const Subject& subject, Random random)
    : subject_(subject), format_(subject.format), random_(random),
      specials_(special_values(format_)) {
  if (subject.is_unary() && !format_.has_few_values()) {
    landmarks_ = landmarks(subject);
  }
  landmarks_.push_back(format_.encode(1));
}

std::vector<Input> Inputs::fixed() {
  std::vector<Input> inputs;
  if (subject_.is_unary() && format_.has_few_values()) {
    for (Bits x = 0; x <= lane_mask(format_.type); ++x) {
      inputs.push_back({x});
    }
    return inputs;
  }

  inputs.emplace_back();
  const std::vector<Bits> integers = special_integers(format_);
  for (std::size_t i = 0; i < subject_.inputs.size(); ++i) {
    std::vector<Input> product;
    for (Input input : inputs) {
      for (const Bits value : subject_.is_floating(i) ? specials_ : integers) {
        input[i] = value;
        product.push_back(input);
      }
    }
    inputs = std::move(product);
  }
  // The cube of the special values is too large to keep whole.
  if (subject_.inputs.size() == 3) {
    const auto is_plain = [&](Bits x) { return std::isnormal(format_.decode(x)); };
    std::erase_if(inputs, [&](const Input& input) {
      return random_.integer(0, std::ranges::count_if(input, is_plain) * 6) != 0;
    });
  }

  const auto add = [&](Bits value) {
    inputs.push_back(any_input());
    inputs.back()[subject_.main_input()] = value;
  };
  for (int binade = format_.min_exponent() - format_.precision + 1; binade <= format_.max_exponent;
       ++binade) {
    const Bits start = with_random_sign(format_.encode(std::ldexp(1.0, binade)));
    for (const Bits value : {start, step(format_, start, -1), in_binade(binade)}) {
      add(value);
    }
  }
  for (const Bits landmark : landmarks_) {
    for (int steps = -3; steps <= 4; ++steps) {
      add(step(format_, landmark, steps));
    }
  }
  if (subject_.reference().shape == Shape::oscillating) {
    for (const Bits value : hard_reductions(format_)) {
      add(with_random_sign(value));
    }
  }
  return inputs;
}

std::vector<Input> Inputs::random(std::size_t count) {
  std::vector<Input> inputs(count);
  for (Input& input : inputs) {
    input = random_.integer(0, 2) == 0 ? hard_input() : any_input();
  }
  return inputs;
}

std::vector<Input> Inputs::around(const Input& centre, std::size_t count) {
  std::vector<Input> inputs(count, centre);
  for (Input& input : inputs) {
    for (std::size_t i = 0; i < subject_.inputs.size(); ++i) {
      if (subject_.is_floating(i)) {
        input[i] = near(input[i]);
      }
    }
  }
  return inputs;
}

void Inputs::shuffle(std::vector<Input>& inputs) {
  for (std::size_t i = inputs.size(); i > 1; --i) {
    std::swap(inputs[i - 1], inputs[random_.bits() % i]);
  }
}

Bits Inputs::near(Bits value) {
  const std::int64_t reach = std::int64_t{1} << random_.integer(0, format_.precision - 2);
  return step(format_, value, random_.integer(-reach, reach));
}

Bits Inputs::with_random_sign(Bits value) {
  return random_.coin() ? value ^ format_.sign_bit() : value;
}

Bits Inputs::in_binade(std::int64_t exponent) {
  const Wide value = std::ldexp(random_.uniform(1, 2), static_cast<int>(exponent));
  return with_random_sign(format_.encode(value));
}

Bits Inputs::any_value() {
  const Range range = subject_.reference().range;
  switch (random_.integer(0, 7)) {
  case 0:
    return random_.bits() >> (64 - format_.bits);
  case 1:
    return in_binade(random_.integer(-format_.precision - 2, format_.precision + 2));
  case 2:
    return in_binade(random_.integer(-4, std::ilogb(format_.max_exponent) + 1));
  case 3:
    return random_.coin() ? near(pick(specials_)) : near(pick(landmarks_));
  default:
    return format_.encode(random_.uniform(range.low, range.high));
  }
}

Bits Inputs::any_integer() {
  const bool is_order = subject_.reference().shape == Shape::ordered;
  const std::int64_t bits = random_.coin() ? 3 : random_.integer(1, is_order ? 7 : 31);
  const std::int64_t reach = std::int64_t{1} << bits;
  return static_cast<std::uint32_t>(random_.integer(-reach, reach - 1));
}

Input Inputs::any_input() {
  Input input = {};
  for (std::size_t i = 0; i < subject_.inputs.size(); ++i) {
    input[i] = subject_.is_floating(i) ? any_value() : any_integer();
  }
  return input;
}

} // namespace bif::conform::math
