#include "tests/board/rig.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_CAP_MA = 350, LINE_BYTES = 256 };

struct machine *machine;
const struct board *board;

static char *image;
static unsigned stack_bound, cap_ma, hangs;

static void choose_board(const char *build, const char *name)
{
    char *path;
    board = board_named(name);
    if (!board)
        errx(2, "there is no board named %s", name);
    if (asprintf(&image, "%s/%s/benares.hex", build, name) < 0 ||
        asprintf(&path, "%s/%s/stack-bound", build, name) < 0)
        err(2, "asprintf");
    FILE *file = fopen(path, "r");
    if (!file || fscanf(file, "%u", &stack_bound) != 1)
        err(2, "%s", path);
    fclose(file);
    free(path);
}

int rig_run(const char *build, const char *board_name, const char *choice, struct CMUnitTest *tests,
            size_t count)
{
    choose_board(build, board_name);
    bool all = strcmp(choice, "all") == 0, core = strcmp(choice, "core") == 0;
    size_t chosen = 0;
    for (size_t i = 0; i < count; i++)
        if (all || (core && tests[i].initial_state) || strcmp(choice, tests[i].name) == 0)
            tests[chosen++] = tests[i];
    if (chosen == 0 && !core)
        errx(2, "there is no test named %s", choice);
    if (chosen == 0)
        return 0;
    printf("On the %s:\n", board->name);
    return _cmocka_run_group_tests(board->name, tests, chosen, NULL, NULL) != 0;
}

int rig_main(int argc, char **argv, struct CMUnitTest *tests, size_t count)
{
    if (argc != 4)
        errx(2, "expected BUILD_FOLDER BOARD all|core|TEST");
    return rig_run(argv[1], argv[2], argv[3], tests, count);
}

void rig_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error("On the %s at %.3f s: ", board->name, machine ? machine_us(machine) / 1e6 : 0);
    vprint_error(format, arguments);
    print_error("\n");
    va_end(arguments);
    _fail(file, line);
    abort();
}

unsigned rig_stack_bound(void)
{
    return stack_bound;
}

void rig_check(void)
{
    const struct machine_stats *stats = machine_stats(machine);
    unsigned bites = stats->watchdog_resets + stats->watchdog_interrupts;
    expect(stats->violations == 0, "%u violations, the first %s", stats->violations,
           stats->first_violation);
    expect(stats->stack_peak <= stack_bound, "the stack reached %u bytes; its bound is %u",
           stats->stack_peak, stack_bound);
    expect(stats->peak_milliamps <= cap_ma, "a frame drew %u mA; the cap is %u",
           stats->peak_milliamps, cap_ma);
    expect(bites == hangs, "the watchdog fired %u times for %u hangs", bites, hangs);
}

/* A machine that fails its check is not checked again by the next test. */
int rig_finish(void **state)
{
    static bool checking;
    (void)state;
    if (machine && !checking) {
        checking = true;
        rig_check();
    }
    checking = false;
    machine_free(machine);
    machine = NULL;
    return 0;
}

struct machine_config hardware(unsigned width, unsigned height)
{
    struct machine_config config = machine_default_config(board, image);
    config.leds.wiring.width = (uint16_t)width;
    config.leds.wiring.height = (uint16_t)height;
    return config;
}

void rig_build(struct machine_config config)
{
    rig_finish(NULL);
    machine = machine_new(&config);
    expect(machine, "%s", machine_error());
    cap_ma = DEFAULT_CAP_MA;
    hangs = 0;
}

static void set_up_leds(const struct leds_config *leds)
{
    static const char *const corners[] = {"top-left", "top-right", "bottom-left", "bottom-right"};
    static const char *const orders[] = {"grb", "rgb", "brg", "rbg", "gbr", "bgr"};
    const struct wiring *wiring = &leds->wiring;
    tell("set rgbw %s", leds->rgbw ? "on" : "off");
    tell("set order %s", orders[leds->order]);
    if (wiring->width == 0) {
        tell("set leds off");
    } else if (wiring->height == 1) {
        tell("set leds %u", wiring->width);
    } else {
        tell("set corner %s", corners[wiring->corner]);
        tell("set lines %s", wiring->by_columns ? "columns" : "rows");
        tell("set serpentine %s", wiring->serpentine ? "on" : "off");
        tell("set leds %ux%u", wiring->width, wiring->height);
    }
}

static bool oled_has_lit(struct machine *m, void *unused)
{
    (void)unused;
    return oled_is_lit(machine_oled(m), machine_cycle(m));
}

void rig_start(struct machine_config config)
{
    rig_build(config);
    await_start();
    set_up_leds(&config.leds);
    if (config.oled.upside_down)
        tell("set flip on");
    if (config.oled.chip != OLED_NONE)
        expect(machine_run_until(machine, oled_has_lit, NULL, SECONDS(2)), "the OLED stays dark");
}

void run(uint64_t us)
{
    machine_run(machine, us);
}

void run_to(uint64_t us_since_built)
{
    expect(machine_us(machine) <= us_since_built, "the test is behind its timetable");
    run(us_since_built - machine_us(machine));
}

void press(enum contact contact)
{
    machine_press(machine, contact);
}

void press_each(const char *buttons)
{
    static const char names[] = "ABCHN";
    for (; *buttons; buttons++)
        press((enum contact)(strchr(names, *buttons) - names));
}

const char *next_line(void)
{
    const char *line = machine_read_line(machine, SECONDS(5));
    expect(line, "the console is silent");
    return line;
}

void await_start(void)
{
    machine_discard_output(machine);
    expect(strstr(next_line(), "Benares "), "no banner");
    ask("stop");
}

void power_cycle(void)
{
    machine_power_off(machine);
    run(MS(10));
    machine_power_on(machine);
    await_start();
}

void hang_and_recover(bool interrupts_on)
{
    uint64_t began = machine_us(machine);
    hangs++;
    machine_hang(machine, interrupts_on);
    await_start();
    expect(machine_us(machine) - began < SECONDS(3), "the restart took over 3 s");
}

static const char *ask_formatted(char line[LINE_BYTES], const char *format, va_list arguments)
{
    vsnprintf(line, LINE_BYTES, format, arguments);
    const char *answer = machine_ask(machine, line, SECONDS(10));
    expect(answer, "no answer to `%s`", line);
    return answer;
}

const char *ask(const char *format, ...)
{
    char line[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    const char *answer = ask_formatted(line, format, arguments);
    va_end(arguments);
    return answer;
}

void tell(const char *format, ...)
{
    char line[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    const char *answer = ask_formatted(line, format, arguments);
    va_end(arguments);
    expect(strcmp(answer, "ok\n") == 0, "`%s` got: %s", line, answer);
}

void set_current_cap(unsigned milliamps)
{
    rig_check();
    tell("set power %u", milliamps);
    machine_next_frame(machine, SECONDS(1));
    cap_ma = milliamps;
    machine_stats(machine)->peak_milliamps = leds_milliamps(machine_leds(machine));
}

struct answer keep_answer(const char *line)
{
    struct answer answer;
    snprintf(answer.text, sizeof answer.text, "\n%s", ask("%s", line));
    return answer;
}

const char *field(const struct answer *answer, const char *name)
{
    static char text[LINE_BYTES];
    int length = snprintf(text, sizeof text, "\n%s ", name);
    const char *line = strstr(answer->text, text);
    expect(line, "no `%s` in:%s", name, answer->text);
    snprintf(text, sizeof text, "%.*s", (int)strcspn(line + length, "\n"), line + length);
    return text;
}

uint64_t number_field(const struct answer *answer, const char *name)
{
    char *end;
    const char *text = field(answer, name);
    uint64_t number = strtoull(text, &end, 10);
    expect(end != text && *end == '\0', "`%s %s` is not a number", name, text);
    return number;
}

const char *status(const char *name)
{
    struct answer answer = keep_answer("status");
    return field(&answer, name);
}

uint64_t status_number(const char *name)
{
    struct answer answer = keep_answer("status");
    return number_field(&answer, name);
}
