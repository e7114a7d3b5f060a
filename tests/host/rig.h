/* Runs the whole firmware on the fake board, as a visitor and a terminal would.
 *
 * Every turn of the loop checks the current cap and the watchdog, and all output is checked to be
 * printable lines that end in CR LF. Returned text has plain \n line ends, and like that of
 * format() lasts until 15 more texts have been made. */
#pragma once
#include "hal/host/fake.h"
#include "tests/reference/random.h"
#include "tests/unit/unit.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PRINTS(pattern_at) __attribute__((format(printf, pattern_at, pattern_at + 1)))

/* Fails the test, with a message as for printf(), unless the condition holds. */
#define EXPECT(condition, ...) ((condition) ? (void)0 : rig_fail(__FILE__, __LINE__, __VA_ARGS__))
PRINTS(3) _Noreturn void rig_fail(const char *file, int line, const char *pattern, ...);

/* A test that begins on a new board, as after start_new_board(). */
#define ON_NEW_BOARD(test) cmocka_unit_test_setup(test, rig_set_up)
int rig_set_up(void **state);

PRINTS(1) const char *format(const char *pattern, ...);
const char *repeat(const char *text, unsigned times);
bool starts_with(const char *text, const char *start);
bool ends_with(const char *text, const char *end);
unsigned count_of(const char *text, const char *part);

/* Takes over text from malloc(), to last as that of format() does. */
const char *keep(char *text);

/* A blank board with 60 LEDs and no OLED, just switched on. */
void start_new_board(void);

/* These start the firmware again, and end its narration. */
void power_cycle(void);
void reset(void);

/* Plugs in an SSD1306 and waits until it shows the picture. */
void fit_oled(void);

/* What the lit LEDs draw now, rounded up. */
unsigned led_milliamps(void);

void turn(void);
void run_ms(unsigned ms);

/* The same in turns of 100 ms. */
void hurry_ms(uint64_t ms);

/* Holds a button for 10 ms, and waits as long after it. */
void press(enum button button);

/* Presses a button for each letter: A, B, C, H for Hint or N for Next. */
void press_each(const char *letters);

/* Sends text as it is. */
void type(const char *text);

/* Takes what has been written so far. */
const char *heard(void);

/* Runs until all input has arrived and the console has been silent for 30 ms, and takes the output.
 */
const char *listen(void);

/* Runs for at most `ms`, and says whether the output has come to an `ok` or `error:` line. */
bool await_answer(unsigned ms);

/* Sends a line and returns the answer, with its `ok` but without remarks. */
PRINTS(1) const char *ask(const char *pattern, ...);

/* Sends a line whose answer must be `ok` alone. */
PRINTS(1) void tell(const char *pattern, ...);

/* The value on a line of `status`, or of `get`. */
const char *status(const char *name);
uint64_t status_number(const char *name);
const char *setting(const char *name);

#define EXPECT_STATUS(name, value) assert_string_equal(status(name), value)

/* For programs that can run longer: takes `[COUNT SEED]` from the command line. */
void read_count_and_seed(int argc, char **argv, unsigned long *count, uint64_t *seed);
