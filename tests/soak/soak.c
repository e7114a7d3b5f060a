/* Runs the real image through hours of visitors and faults, with an audit after each. */
#include "tests/soak/soak.h"

#include "tests/board/wear.h"
#include "tests/reference/random.h"
#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HOUR_SECONDS = 3600, MOST_LOST_SECONDS = 300, REPORTS = 16 };

struct ledger ledger;

static uint64_t seed, duration_us;

static struct {
    struct answer status;
    struct ledger ledger;
    uint64_t at_us;
} audited;

unsigned chance(unsigned limit)
{
    return random_below(&seed, limit);
}

static void note_audit(const struct answer *now)
{
    audited.status = *now;
    audited.ledger = ledger;
    audited.at_us = machine_us(machine);
}

static int64_t gain(const struct answer *now, const char *name)
{
    return (int64_t)(number_field(now, name) - number_field(&audited.status, name));
}

static void audit_counts(void)
{
    static const char *const counters[] = {"hanoi-won", "cindy-begun",  "queens-begun",
                                           "presses-a", "presses-next", "bus-errors",
                                           "lost-bytes"};
    struct answer now = keep_answer("status");
    int64_t seconds = (int64_t)((machine_us(machine) - audited.at_us) / SECONDS(1));
    int64_t restarts = ledger.restarts - audited.ledger.restarts;
    bool was_cut = ledger.power_cuts != audited.ledger.power_cuts;
    /* The temple stands still in a hang and a start-up, and `status` takes time to come. */
    int64_t may_lose = 1 + 3 * restarts + (was_cut ? MOST_LOST_SECONDS : 0);
    int64_t moves = gain(&now, "temple");
    expect(moves >= seconds - may_lose && moves <= seconds + 2,
           "the temple made %" PRId64 " moves in %" PRId64 " s", moves, seconds);
    if (!was_cut) {
        assert_int_equal(gain(&now, "restarts"), restarts);
        for (size_t i = 0; i < sizeof counters / sizeof counters[0]; i++)
            expect(gain(&now, counters[i]) >= 0, "%s went down", counters[i]);
    }
    note_audit(&now);
}

/* Beyond the rated pace, a save by staff may write a cell twice. A save that is cut short does not
 * move on round the ring, so each costs its own slot again. */
static void audit_wear(void)
{
    uint64_t rated = machine_us(machine) / SECONDS(1) * RATED_WRITES / TEN_YEARS_SECONDS;
    for (unsigned cell = 0; cell < SLOT_COUNT * SLOT_BYTES; cell++) {
        unsigned writes = machine_eeprom_wear(machine)[cell];
        uint64_t allowed = 3 + rated + 2 * ledger.extra_saves / SLOT_COUNT +
                           2 * ledger.saves_cut_short[cell / SLOT_BYTES];
        expect(writes <= allowed, "cell %u has had %u writes, of %u allowed", cell, writes,
               (unsigned)allowed);
    }
    for (unsigned cell = SLOT_COUNT * SLOT_BYTES; cell < machine_eeprom_size(machine); cell++)
        expect(machine_eeprom_wear(machine)[cell] == 0, "cell %u, past the ring, was written",
               cell);
}

static void audit(void)
{
    rig_check();
    assert_string_equal(keep_answer("get").text, ledger.settings.text);
    audit_counts();
    audit_wear();
}

static void report(void)
{
    const struct machine_stats *stats = machine_stats(machine);
    printf("%5.2f h: %u presses, %u moves, %u wins, %u faults; stack %u of %u, %u mA, wear %u\n",
           machine_us(machine) / 1e6 / HOUR_SECONDS, ledger.presses, ledger.moves, ledger.wins,
           ledger.faults, stats->stack_peak, rig_stack_bound(), stats->peak_milliamps,
           most_writes_to_a_cell());
    fflush(stdout);
}

/* Full brightness on a matrix keeps the current cap at work. */
static void install(void)
{
    struct machine_config config = hardware(16, 16);
    config.oled.chip = chance(2) ? OLED_SH1106 : OLED_SSD1306;
    config.seed = chance(UINT32_MAX);
    rig_start(config);
    tell("set brightness 100");
    tell("set idle 15");
    tell("set sleep 90");
    run(SECONDS(2));
    ledger.settings = keep_answer("get");
    struct answer now = keep_answer("status");
    note_audit(&now);
}

/* Some lulls outlast the time between saves, or the power cuts would leave no save to check. */
static void stand_idle(void)
{
    bool met_every_fault = ledger.faults >= fault_kinds();
    run(SECONDS(met_every_fault && chance(8) == 0 ? chance(600) : chance(10)));
}

TEST(the_exhibit_outlasts_visitors_and_faults)
{
    install();
    for (uint64_t reports = 1; machine_us(machine) < duration_us;) {
        visit();
        audit();
        inject_next_fault();
        run(SECONDS(5));
        check_displays(true);
        audit();
        stand_idle();
        if (machine_us(machine) >= duration_us / REPORTS * reports) {
            reports = machine_us(machine) / (duration_us / REPORTS) + 1;
            report();
        }
    }
    audit();
}

int main(int argc, char **argv)
{
    if (argc != 5)
        errx(2, "expected BUILD_FOLDER BOARD HOURS SEED");
    char *end;
    double hours = strtod(argv[3], &end);
    if (*end != '\0' || !(hours >= 0.001 && hours <= 100000))
        errx(2, "bad HOURS=%s; expected a number from 0.001 to 100000", argv[3]);
    seed = strtoull(argv[4], &end, 10);
    if (*end != '\0' || seed == 0)
        errx(2, "bad SEED=%s; expected a whole number above 0", argv[4]);
    duration_us = (uint64_t)(hours * SECONDS(HOUR_SECONDS));
    printf("To repeat this: make soak-board BOARD=%s HOURS=%s SEED=%s\n", argv[2], argv[3],
           argv[4]);

    struct CMUnitTest tests[] = {PORTABLE(the_exhibit_outlasts_visitors_and_faults)};
    return rig_run(argv[1], argv[2], "all", tests, 1);
}
