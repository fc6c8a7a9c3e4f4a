// Bessel functions of any integer order, for which MPFR's own can take hours.
#pragma once

#include "tools/verify/conform/real.h"

namespace bif::conform::math {

Real bessel_j(long order, double x);
Real bessel_y(long order, double x);

/// The height of the oscillation of J and Y, for |x| well above the order.
double bessel_amplitude(double x);

} // namespace bif::conform::math
