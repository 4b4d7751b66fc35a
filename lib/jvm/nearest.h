/* Elementary functions that give the nearest double to the true value, but for about one case in a thousand.
   OpenJDK's do nearly the same, so scripts print the digits there that they print here. Those of
   base/maths.h are quicker, but miss by one bit in up to a tenth of cases, exp(1) among them. */
#ifndef GW_JVM_NEAREST_H
#define GW_JVM_NEAREST_H

double gw_nearest_exp(double x);
double gw_nearest_log(double x);
double gw_nearest_log10(double x);
double gw_nearest_pow(double base, double exponent);
double gw_nearest_sin(double radians);
double gw_nearest_cos(double radians);
double gw_nearest_tan(double radians);

#endif
