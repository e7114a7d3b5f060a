/* The sections of the benchmark. Each prints its rows, from the images in the folder `build`, and
 * ends the program with a message if it cannot measure. */
#pragma once

void bench_solvers(const char *build);
void bench_leds(const char *build);
void bench_oled(const char *build);
void bench_response(const char *build);
void bench_simulator(const char *build);
