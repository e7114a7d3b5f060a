#include "sim/cli/session.h"

#include "sim/cli/die.h"
#include "sim/cli/pty.h"
#include "sim/cli/setup.h"
#include "sim/views/gif.h"
#include "sim/views/picture.h"
#include "sim/views/vcd.h"
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SLICE_US = 2000, MOST_LAG_US = 200000, MOST_WARNINGS = 10 };

static volatile sig_atomic_t signalled;

static void on_signal(int number)
{
    signalled = number;
}

static void on_violation(void *context, const char *text)
{
    struct session *session = context;
    if (machine_stats(session->machine)->violations > MOST_WARNINGS)
        return;
    if (session->warn)
        session->warn(session->listener, text);
    else
        fprintf(stderr, "benares-sim: %s\n", text);
}

static void on_edge(void *context, unsigned wire, uint64_t cycle, bool level)
{
    vcd_add(((struct session *)context)->vcd, wire, cycle, level);
}

static void serve_gdb(struct session *session)
{
    /* The console keeps standard output to itself, and simavr's remarks go nowhere. */
    session->output = fdopen(dup(STDOUT_FILENO), "w");
    if (!session->output || !freopen("/dev/null", "w", stdout))
        die_of_errno("standard output");
    if (!machine_serve_gdb(session->machine, session->options->gdb_port))
        die(EXIT_FAILURE, "%s", machine_error());
    fprintf(stderr, "benares-sim: waiting for gdb: target remote 127.0.0.1:%u\n",
            session->options->gdb_port);
}

void session_open(struct session *session, const struct options *options)
{
    *session = (struct session){.options = options, .output = stdout, .real_time = options->pty};
    struct machine_config config = setup_wiring(options);
    session->machine = machine_new(&config);
    if (!session->machine)
        die(EXIT_FAILURE, "%s", machine_error());
    setup_eeprom(session->machine, options);

    /* Find out now, not after the run, if the picture cannot be written. */
    FILE *png = options->png ? fopen(options->png, "ab") : NULL;
    if (options->png && (!png || fclose(png) != 0))
        die_of_errno(options->png);
    if (options->vcd)
        session->vcd = vcd_open(options->vcd, options->machine.board->cpu_hz);
    session_film(session, options->gif);
    machine_set_hooks(session->machine,
                      &(struct machine_hooks){.context = session,
                                              .violation = on_violation,
                                              .edge = session->vcd ? on_edge : NULL});

    /* Without SA_RESTART, so that a wait for input ends too. */
    const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < sizeof signals / sizeof signals[0]; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);

    if (options->gdb_port)
        serve_gdb(session);
    if (options->pty) {
        session->port = pty_open(options->pty_link);
        fprintf(stderr, "benares-sim: the console is on %s\n", session->port);
    }
}

void session_film(struct session *session, const char *path)
{
    if (session->gif)
        gif_close(session->gif);
    session->gif = path ? gif_open(path) : NULL;
    session->next_film_us = machine_us(session->machine);
    if (session->gif) {
        gif_add(session->gif, session->machine);
        session->next_film_us += GIF_FRAME_US;
    }
}

static void pass_on_output(struct session *session)
{
    char bytes[256];
    for (size_t count; (count = machine_receive(session->machine, bytes, sizeof bytes)) > 0;) {
        if (session->port)
            pty_write(bytes, count);
        queue_put(&session->heard, bytes, count);
    }
    for (size_t length; (length = queue_line_length(&session->heard)) > 0;) {
        char *line = (char *)queue_front(&session->heard);
        line[length - 1 - (length > 1 && line[length - 2] == '\r')] = '\0';
        if ((!session->hear || session->hear(session->listener, line)) && session->output)
            fprintf(session->output, "%s\n", line);
        queue_take(&session->heard, NULL, length);
    }
}

static void save_eeprom(struct session *session)
{
    if (!machine_save_eeprom(session->machine, session->options->eeprom))
        die(EXIT_FAILURE, "%s", machine_error());
    session->saved_writes = machine_stats(session->machine)->eeprom_writes;
    session->next_save_us = machine_us(session->machine) + SECONDS(1);
}

/* After a stall, such as Ctrl-Z, it goes on from there and does not race to catch up. */
static void keep_pace(struct session *session)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    uint64_t wall_us = SECONDS(now.tv_sec) + (uint64_t)now.tv_nsec / 1000;
    uint64_t due_us = machine_us(session->machine) + session->wall_ahead_us;
    if (due_us > wall_us)
        clock_nanosleep(
            CLOCK_MONOTONIC, TIMER_ABSTIME,
            &(struct timespec){(time_t)(due_us / SECONDS(1)), (long)(due_us % SECONDS(1)) * 1000},
            NULL);
    else if (wall_us - due_us > MOST_LAG_US)
        session->wall_ahead_us += wall_us - due_us;
}

static void keep_up(struct session *session)
{
    struct machine *machine = session->machine;
    pass_on_output(session);
    if (session->port)
        pty_poll(machine);
    if (session->gif && machine_us(machine) >= session->next_film_us) {
        gif_add(session->gif, machine);
        session->next_film_us += GIF_FRAME_US;
    }
    if (session->options->eeprom && machine_us(machine) >= session->next_save_us &&
        session->saved_writes != machine_stats(machine)->eeprom_writes &&
        !machine_eeprom_is_busy(machine))
        save_eeprom(session);
    if (session->real_time)
        keep_pace(session);
    if (session->output && (session->real_time || session->options->gdb_port))
        fflush(session->output);
}

bool session_run(struct session *session, uint64_t us)
{
    uint64_t limit = session->options->time_limit_us, end = machine_us(session->machine) + us;
    bool is_last = limit > 0 && end >= limit;
    end = is_last ? limit : end;
    for (uint64_t now; !signalled && (now = machine_us(session->machine)) < end;) {
        machine_run(session->machine, end - now < SLICE_US ? end - now : SLICE_US);
        keep_up(session);
    }
    return !signalled && !is_last;
}

void session_print_stats(struct session *session, FILE *file)
{
    struct machine *machine = session->machine;
    const struct machine_stats *stats = machine_stats(machine);
    uint32_t most_wear = 0;
    for (size_t i = 0; i < machine_eeprom_size(machine); i++)
        if (machine_eeprom_wear(machine)[i] > most_wear)
            most_wear = machine_eeprom_wear(machine)[i];

    const struct {
        const char *name;
        uint64_t value;
    } rows[] = {
        {"time-ms", machine_us(machine) / 1000},
        {"asleep-percent", stats->cycles_asleep * 100 / (machine_cycle(machine) + 1)},
        {"stack-bytes", stats->stack_peak},
        {"led-frames", machine_leds(machine)->frames},
        {"led-peak-ma", stats->peak_milliamps},
        {"i2c-bytes", stats->i2c_bytes},
        {"i2c-refusals", stats->i2c_refusals},
        {"recovery-clocks", stats->recovery_clocks},
        {"serial-bytes-lost", stats->serial_bytes_lost},
        {"eeprom-writes", stats->eeprom_writes},
        {"eeprom-most-wear", most_wear},
        {"tones", stats->tones},
        {"watchdog-restarts", stats->watchdog_resets + stats->watchdog_interrupts},
        {"violations", stats->violations},
    };
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++)
        fprintf(file, "# %s %" PRIu64 "\n", rows[i].name, rows[i].value);
}

int session_close(struct session *session)
{
    const struct options *options = session->options;
    struct machine *machine = session->machine;
    machine_set_hooks(machine, NULL);
    if (session->output && fflush(session->output) != 0 && signalled != SIGPIPE)
        die_of_errno("standard output");
    session_film(session, NULL);
    if (session->vcd)
        vcd_close(session->vcd, machine_cycle(machine));
    if (options->png)
        picture_save(machine, options->png);
    if (options->stats)
        session_print_stats(session, stderr);
    if (options->eeprom) {
        setup_let_store(machine);
        save_eeprom(session);
    }

    const struct machine_stats *stats = machine_stats(machine);
    if (stats->violations > 0)
        die(EXIT_VIOLATION, "violations: %u; the first was %s", stats->violations,
            stats->first_violation);
    queue_free(&session->heard);
    machine_free(machine);
    /* A signal is the usual way to end a run that has no end of its own. */
    return signalled && !session->real_time ? 128 + signalled : EXIT_SUCCESS;
}
