#pragma once

#include <string>

namespace bif::conform {

/// A bound or the end of a domain, as the contracts word it: `88`, `8192`, `2^20`, `2^-11`, `pi`.
std::string figure_text(double figure);

} // namespace bif::conform
