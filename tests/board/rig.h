/* The test rig: one simulated exhibit at a time, running a board's real image.
 *
 * Whatever else a test checks, it fails if the image breaks a part's datasheet, crashes, passes its
 * proved stack bound or its current cap, or needs the watchdog without having been made to hang. */
#pragma once
#include "sim/machine.h"
#include "tests/unit/unit.h"

extern struct machine *machine;
extern const struct board *board;

/* Core tests depend on the board's clock, pins or memory, and so always run on every board. */
#define CORE(test)     cmocka_unit_test_prestate_setup_teardown(test, NULL, rig_finish, &board)
#define PORTABLE(test) cmocka_unit_test_teardown(test, rig_finish)

/* The arguments are BUILD_FOLDER BOARD, then `all`, `core` or the name of one test. */
#define RUN_ON_BOARD(tests) rig_main(argc, argv, tests, sizeof tests / sizeof tests[0])
int rig_main(int argc, char **argv, struct CMUnitTest *tests, size_t count);
int rig_run(const char *build, const char *board_name, const char *choice, struct CMUnitTest *tests,
            size_t count);
int rig_finish(void **state);

#define expect(condition, ...) ((condition) ? (void)0 : rig_fail(__FILE__, __LINE__, __VA_ARGS__))
__attribute__((format(printf, 3, 4), noreturn)) void rig_fail(const char *file, int line,
                                                              const char *format, ...);

/* LEDs in the default wiring, with an SSD1306. A strip is 1 high, and a width of 0 is no LEDs. */
struct machine_config hardware(unsigned width, unsigned height);

/* Replaces the machine with a new one that has not run yet. */
void rig_build(struct machine_config config);

/* The same, then sets it up for its hardware as a technician would, and lets the OLED light. */
void rig_start(struct machine_config config);

/* Makes the checks that every test ends with. */
void rig_check(void);
unsigned rig_stack_bound(void);

void run(uint64_t us);
void run_to(uint64_t us_since_built);
void press(enum contact contact);

/* Plays the buttons that a string names: A, B, C, H for Hint and N for Next. */
void press_each(const char *buttons);

/* Waits for the banner of a board that has just started, and ends the narration. */
void await_start(void);
void power_cycle(void);

/* Hangs the program, and expects it to be running again within 3 s. */
void hang_and_recover(bool interrupts_on);

/* The next line of output, which must come within 5 s. */
const char *next_line(void);

/* The whole answer to a line. It lasts until the console is next used. */
__attribute__((format(printf, 1, 2))) const char *ask(const char *format, ...);

/* The answer must be a plain `ok`. */
__attribute__((format(printf, 1, 2))) void tell(const char *format, ...);

/* Sets `power`, and from the next frame on holds the LEDs to it. */
void set_current_cap(unsigned milliamps);

struct answer {
    char text[1024];
};

/* An answer to keep, such as that to `status` or `get`. */
struct answer keep_answer(const char *line);

/* What follows `name` on its line. The text lasts until the next call. */
const char *field(const struct answer *answer, const char *name);
uint64_t number_field(const struct answer *answer, const char *name);

/* The same, of a fresh `status`. */
const char *status(const char *name);
uint64_t status_number(const char *name);
