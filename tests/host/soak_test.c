/* Years of saving, switched off each night and never switched off. Arguments: [DAYS SEED].
 *
 * The whole firmware runs for each start, a visitor's game and a technician's commands. Through the
 * hours between, only the store is given its seconds. */
#include "firmware/store/store.h"
#include "tests/host/referee.h"
#include "tests/host/rig.h"
#include "tests/host/stored.h"

enum { DAY_SECONDS = 86400, HOUR_SECONDS = 3600, TEN_YEARS_DAYS = 3653, MOST_SECONDS_LOST = 300 };
enum { WRITES_PER_SECOND = 294 };

static unsigned long days = 30;
static uint64_t seed = 1;

/* Stops when the save ends, or else after `most_writes`. */
static void poll_store(unsigned most_writes)
{
    for (unsigned idle_polls = 0; idle_polls < 2 && most_writes != 0;) {
        uint64_t writes = fake.eeprom.writes;
        /* The rest of the firmware is not running, and must not find its clock moved on. */
        fake_eeprom_finish_write();
        store_poll();
        if (fake.eeprom.writes == writes) {
            idle_polls++;
            continue;
        }
        idle_polls = 0;
        most_writes--;
        /* A press during a save makes it write some cells twice. This is one a second, day and
         * night. */
        if (random_below(&seed, WRITES_PER_SECOND) == 0) {
            store_count(COUNTER_PRESSES);
        }
    }
}

static void pass_seconds(unsigned seconds)
{
    for (; seconds != 0; seconds--) {
        store_count_second();
        if (seconds % 32 == 0) {
            store_count(COUNTER_PRESSES + random_below(&seed, BUTTON_COUNT));
        }
        poll_store(UINT32_MAX);
    }
}

static void play_a_little(void)
{
    fake.sleep_us = 20000;
    referee_begin();
    for (unsigned presses = 0; presses < 20; presses++) {
        enum button button = random_below(&seed, BUTTON_COUNT);
        fake_contact(button, true);
        referee_run_ms(40);
        fake_contact(button, false);
        referee_run_ms(40);
    }
}

/* Returns the brightness, which a technician changes once a day. */
static unsigned spend_day(unsigned seconds)
{
    unsigned brightness = 1 + random_below(&seed, 100);
    tell("set brightness %u", brightness);
    poll_store(UINT32_MAX);
    play_a_little();
    uint64_t temple = status_number("temple");
    if (random_below(&seed, 7) == 0) {
        reset();
    }
    pass_seconds(seconds);
    assert_in_range(status_number("temple"), temple + seconds, temple + seconds + 1);
    return brightness;
}

static void cut_power(unsigned brightness)
{
    uint64_t temple = status_number("temple");
    if (random_below(&seed, 2)) {
        /* The worst moment: just as the next save has begun. */
        for (uint64_t writes = fake.eeprom.writes; fake.eeprom.writes == writes; temple++) {
            store_count_second();
            poll_store(1 + random_below(&seed, 4));
        }
        fake.eeprom.cells[fake.eeprom.last_written] = random_below(&seed, 256);
    }
    power_cycle();
    assert_in_range(status_number("temple"), temple - MOST_SECONDS_LOST, temple + 1);
    assert_int_equal(atoi(setting("brightness")), brightness);
}

static void report(unsigned long day)
{
    uint32_t wear = stored_worst_wear();
    if (day % 365 == 0 || day == days) {
        print_message("day %4lu: %u writes to the busiest cell\n", day, wear);
        fflush(stdout);
    }
    /* A short run is held to its share of the ten years. */
    EXPECT(day < days || wear <= (uint64_t)RATED_WRITES * days / TEN_YEARS_DAYS,
           "%u writes in %lu days", wear, days);
}

TEST(switched_off_each_night)
{
    for (unsigned long day = 1; day <= days; day++) {
        cut_power(spend_day(8 * HOUR_SECONDS + random_below(&seed, 4 * HOUR_SECONDS)));
        report(day);
    }
}

TEST(always_on)
{
    unsigned brightness = 0;
    for (unsigned long day = 1; day <= days; day++) {
        brightness = spend_day(DAY_SECONDS);
        report(day);
    }
    assert_true(status_number("hours") >= 24 * days);
    cut_power(brightness);
}

int main(int argc, char **argv)
{
    read_count_and_seed(argc, argv, &days, &seed);
    const struct CMUnitTest soak[] = {
        ON_NEW_BOARD(switched_off_each_night),
        ON_NEW_BOARD(always_on),
    };
    return cmocka_run_group_tests(soak, NULL, NULL);
}
