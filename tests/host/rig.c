#include "tests/host/rig.h"

#include "firmware/loop.h"
#include "firmware/store/record.h"

enum { FULL_CHANNEL_MA = 20 };
enum {
    KEPT_TEXTS = 16,
    PRESS_MS = 10,
    SILENCE_MS = 30,
    SILENT_TURNS = 4,
    LONGEST_ANSWER_MS = 600000
};

/* Sets `text` to the calling function's own pattern and arguments, formatted. */
#define FORMAT_ARGUMENTS(text, pattern)                                                            \
    char *text;                                                                                    \
    va_list arguments;                                                                             \
    va_start(arguments, pattern);                                                                  \
    assert_true(vasprintf(&text, pattern, arguments) >= 0);                                        \
    va_end(arguments);                                                                             \
    keep(text)

const char *keep(char *text)
{
    static char *kept[KEPT_TEXTS];
    static unsigned next;
    next = (next + 1) % KEPT_TEXTS;
    free(kept[next]);
    return kept[next] = text;
}

void rig_fail(const char *file, int line, const char *pattern, ...)
{
    FORMAT_ARGUMENTS(message, pattern);
    fprintf(stderr, "%s\n", message);
    _fail(file, line);
    abort();
}

const char *format(const char *pattern, ...)
{
    FORMAT_ARGUMENTS(text, pattern);
    return text;
}

const char *repeat(const char *text, unsigned times)
{
    char *all = calloc(strlen(text) * times + 1, 1);
    for (char *end = all; times != 0; times--) {
        end = stpcpy(end, text);
    }
    return keep(all);
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

unsigned count_of(const char *text, const char *part)
{
    unsigned count = 0;
    for (; *text != '\0'; text++) {
        count += *text == *part && starts_with(text, part);
    }
    return count;
}

static void start_quietly(void)
{
    loop_start();
    type("\n");
    run_ms(1);
    heard();
}

void power_cycle(void)
{
    fake_power_cycle();
    start_quietly();
}

void reset(void)
{
    fake_reset();
    start_quietly();
}

void start_new_board(void)
{
    fake_new_board();
    power_cycle();
}

int rig_set_up(__attribute__((unused)) void **state)
{
    start_new_board();
    return 0;
}

void fit_oled(void)
{
    fake_oled_fit(FAKE_SSD1306, 0x3c);
    run_ms(1000);
    assert_true(fake_oled_is_lit());
}

unsigned led_milliamps(void)
{
    return (fake.leds.duty * FULL_CHANNEL_MA + UINT8_MAX - 1) / UINT8_MAX;
}

void turn(void)
{
    uint32_t frames = fake.leds.frames;
    uint64_t began_us = fake.now_us;
    loop_turn();
    EXPECT(fake.watchdog_fed_us >= began_us, "the watchdog was not fed");
    EXPECT(fake.leds.frames == frames || led_milliamps() <= record.settings.power_ma,
           "a frame draws %u mA under a cap of %u", led_milliamps(), record.settings.power_ma);
}

static void run_us(uint64_t us)
{
    for (uint64_t end = fake.now_us + us; fake.now_us < end;) {
        turn();
    }
}

void run_ms(unsigned ms)
{
    run_us(ms * 1000ull);
}

void hurry_ms(uint64_t ms)
{
    uint32_t usual = fake.sleep_us;
    fake.sleep_us = 100000;
    run_us(ms * 1000);
    fake.sleep_us = usual;
}

void press(enum button button)
{
    fake_contact(button, true);
    run_ms(PRESS_MS);
    fake_contact(button, false);
    run_ms(PRESS_MS);
}

void press_each(const char *letters)
{
    static const char names[] = "ABCHN";
    for (; *letters != '\0'; letters++) {
        press(strchr(names, *letters) - names);
    }
}

void type(const char *text)
{
    fake_serial_send(text, strlen(text));
}

const char *heard(void)
{
    size_t length;
    const char *output = fake_serial_output(&length);
    char *text = calloc(length + 1, 1), *end = text;
    keep(text);
    for (size_t i = 0; i < length; i++) {
        if (output[i] == '\r' && output[i + 1] == '\n') {
            i++;
        } else {
            EXPECT(output[i] >= ' ' && output[i] <= '~', "byte %d after: %s", output[i], text);
        }
        *end++ = output[i];
    }
    EXPECT(length == 0 || end[-1] == '\n', "a line was left unfinished: %s", text);
    fake_serial_forget();
    return text;
}

const char *listen(void)
{
    uint64_t began_us = fake.now_us;
    size_t before, after;
    bool all_arrived;
    do {
        EXPECT(fake.now_us - began_us < LONGEST_ANSWER_MS * 1000ull, "the console never ends");
        all_arrived = fake_serial_all_arrived();
        fake_serial_output(&before);
        run_ms(SILENCE_MS);
        /* A long LED frame can take all of that time in one turn. */
        for (unsigned extra = 0; extra < SILENT_TURNS; extra++) {
            turn();
        }
        fake_serial_output(&after);
    } while (after != before || !all_arrived);
    return heard();
}

static bool answer_has_ended(void)
{
    size_t length;
    const char *output = fake_serial_output(&length);
    if (length == 0) {
        return false;
    }
    const char *end_of_previous = memrchr(output, '\n', length - 1);
    const char *last = end_of_previous != NULL ? end_of_previous + 1 : output;
    return strcmp(last, "ok\r\n") == 0 || starts_with(last, "error: ");
}

bool await_answer(unsigned ms)
{
    for (uint64_t end = fake.now_us + ms * 1000ull; fake.now_us < end && !answer_has_ended();) {
        turn();
    }
    return answer_has_ended();
}

static const char *without_remarks(const char *text)
{
    char *plain = calloc(strlen(text) + 1, 1), *end = plain;
    for (const char *next; *text != '\0'; text = next) {
        next = strchr(text, '\n') + 1;
        if (*text != '#') {
            end = mempcpy(end, text, next - text);
        }
    }
    return keep(plain);
}

const char *ask(const char *pattern, ...)
{
    FORMAT_ARGUMENTS(line, pattern);
    type(line);
    type("\n");
    EXPECT(await_answer(LONGEST_ANSWER_MS), "no end to the answer to: %s", line);
    return without_remarks(heard());
}

void tell(const char *pattern, ...)
{
    FORMAT_ARGUMENTS(line, pattern);
    const char *answer = ask("%s", line);
    EXPECT(strcmp(answer, "ok\n") == 0, "%s\nwas answered with\n%s", line, answer);
}

static const char *value_after(const char *label, const char *answer)
{
    const char *found = strstr(format("\n%s", answer), label);
    EXPECT(found != NULL, "no line%s in\n%s", label, answer);
    found += strlen(label);
    return keep(strndup(found, strcspn(found, "\n")));
}

const char *status(const char *name)
{
    return value_after(format("\n%s ", name), ask("status"));
}

uint64_t status_number(const char *name)
{
    return strtoull(status(name), NULL, 10);
}

const char *setting(const char *name)
{
    return value_after(format("\nset %s ", name), ask("get"));
}

static bool read_positive(const char *text, uint64_t *number)
{
    *number = strtoull(text, NULL, 10);
    return text[strspn(text, "0123456789")] == '\0' && *number != 0;
}

void read_count_and_seed(int argc, char **argv, unsigned long *count, uint64_t *seed)
{
    if (argc == 1) {
        return;
    }
    uint64_t asked;
    if (argc != 3 || !read_positive(argv[1], &asked) || !read_positive(argv[2], seed)) {
        fprintf(stderr, "usage: %s [COUNT SEED], both whole numbers from 1\n", argv[0]);
        exit(2);
    }
    *count = asked;
    printf("To repeat this run, give SEED=%" PRIu64 ".\n", *seed);
    fflush(stdout);
}
