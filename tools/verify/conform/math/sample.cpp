#include "tools/verify/conform/math/sample.h"

#include "tools/core/catalogue/lookup.h"
#include "tools/verify/conform/profile.h"

#include <cmath>

namespace bif::conform::math {
namespace {

bool is_ordinary(Wide value) {
  return value != 0 && std::isfinite(value);
}

} // namespace

Subject::Subject(const catalogue::Overload& overload)
    : references(references_of(overload.function->name)), format(format_of(data_type(overload))) {
  if (overload.result.scalar != catalogue::Scalar::none) {
    outputs.push_back(overload.result.scalar);
  }
  for (const catalogue::Type& parameter : overload.parameters) {
    (parameter.pointer ? outputs : inputs).push_back(parameter.scalar);
  }
}

Arguments Subject::decode(const Input& input) const {
  std::array<double, 3> values = {};
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    values[i] = is_floating(i) ? format.decode(input[i]) : static_cast<std::int32_t>(input[i]);
  }
  return {format, values[0], values[1], values[2]};
}

Sample::Sample(const Subject& subject, const Input& bits)
    : input(bits), arguments(subject.decode(bits)),
      bucket(profile_bucket(subject.main_input() == 0 ? arguments.x : arguments.y)) {
  bool screened =
      is_ordinary(arguments.x) && (subject.inputs.size() == 1 || is_ordinary(arguments.y));
  for (std::size_t i = 0; screened && i < subject.outputs.size(); ++i) {
    const Reference& reference = *subject.references[i];
    if (reference.screen.wide != nullptr) {
      values[i] = reference.screen.wide(arguments.x, arguments.y);
      doubts[i] = screen_doubt(reference, arguments, values[i]);
      screened = std::isnormal(values[i]);
    } else {
      values[i] = reference.exact(arguments).wide();
    }
  }
  if (!screened) {
    settle(subject);
  }
}

void Sample::settle(const Subject& subject) {
  for (std::size_t i = 0; i < subject.outputs.size(); ++i) {
    values[i] = subject.references[i]->exact(arguments).wide();
  }
  doubts = {};
}

} // namespace bif::conform::math
