/* How fast the simulator runs on this computer. Unlike the other rows, these vary from run to run.
 */
#include "tests/bench/bench.h"
#include "tests/bench/table.h"
#include <err.h>
#include <fcntl.h>
#include <limits.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

struct cost {
    double wall_seconds, cpu_seconds;
};

static double now_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

/* Runs it for some simulated seconds, on an 80x24 terminal or with no input, and drops its output.
 */
static struct cost run(const char *build, const char *leds, int seconds, bool in_terminal)
{
    char program[PATH_MAX], duration[16];
    snprintf(program, sizeof program, "%s/benares-sim", build);
    snprintf(duration, sizeof duration, "%ds", seconds);
    double began = now_seconds();
    int terminal;
    pid_t child = forkpty(&terminal, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (child < 0)
        err(EXIT_FAILURE, "forkpty");
    if (child == 0) {
        if (!in_terminal)
            dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        setenv("TERM", "xterm-256color", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        execl(program, program, "--leds", leds, "--time", duration, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    for (char output[4096]; read(terminal, output, sizeof output) > 0;) {
    }
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0)
        errx(EXIT_FAILURE, "%s failed", program);
    close(terminal);
    return (struct cost){now_seconds() - began,
                         usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
                             (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6};
}

void bench_simulator(const char *build)
{
    /* Without a terminal it ends by itself after one demo of each puzzle, which takes longer. */
    enum { BATCH_SECONDS = 30, TERMINAL_SECONDS = 15 };
    table_section("The simulator, on this computer");
    struct cost batch = run(build, "60", BATCH_SECONDS, false);
    table_row((struct table_row){"Attract, 60 LEDs and OLED, times real time",
                                 BATCH_SECONDS / batch.wall_seconds, .target = 10, .decimals = 1,
                                 .more_is_better = true});
    struct cost shown = run(build, "32x32", TERMINAL_SECONDS, true);
    table_row((struct table_row){"In a terminal, 32x32 and OLED, times real time",
                                 TERMINAL_SECONDS / shown.wall_seconds, .limit = 1, .decimals = 2,
                                 .more_is_better = true});
    table_row((struct table_row){"  cores used", shown.cpu_seconds / shown.wall_seconds,
                                 .target = 1, .decimals = 2});
}
