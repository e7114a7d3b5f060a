#include "tests/bench/bench.h"
#include "tests/bench/table.h"
#include <err.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(EXIT_FAILURE, "give the build folder, as `make bench` does");
    bench_leds(argv[1]);
    bench_oled(argv[1]);
    bench_solvers(argv[1]);
    bench_response(argv[1]);
    bench_simulator(argv[1]);
    table_end();
}
