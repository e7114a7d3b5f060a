/* What the real image remembers, through power cuts, resets and a failing EEPROM. */
#include "tests/board/reader.h"
#include "tests/board/wear.h"
#include "tests/reference/random.h"

#include <string.h>

enum { EEPROM_USED = 1024, MOST_LOST_SECONDS = 300 };

static struct machine_config bare_board(void)
{
    struct machine_config config = hardware(0, 1);
    config.oled.chip = OLED_NONE;
    return config;
}

static uint64_t setting(const char *line)
{
    struct answer settings = keep_answer("get");
    return number_field(&settings, line);
}

static void store_idle(unsigned seconds)
{
    tell("set idle %u", seconds);
    run(MS(600));
}

static void forget_wear(void)
{
    memset((uint32_t *)machine_eeprom_wear(machine), 0, EEPROM_USED * sizeof(uint32_t));
}

static void start_from(const uint8_t *eeprom)
{
    rig_build(bare_board());
    memcpy(machine_eeprom(machine), eeprom, EEPROM_USED);
    await_start();
}

TEST(a_setting_is_stored_within_2_s_even_with_1024_leds_moving)
{
    rig_start(hardware(32, 32));
    tell("show hanoi 6");
    run(MS(1500));
    tell("set brightness 42");
    run(SECONDS(2));
    power_cycle();
    assert_int_equal(setting("set brightness"), 42);
    assert_string_equal(status("leds"), "32x32");
}

/* The new record differs from the old in a setting and in a counter, which must go together. */
static void cut_each_write_of_a_save(const uint8_t *eeprom, unsigned old_idle)
{
    uint64_t seed = 5;
    unsigned cuts = 0, finished = 0;
    for (unsigned turn = 0; finished < 3; turn++) {
        start_from(eeprom);
        press(CONTACT_C);
        uint8_t left_in_cell = turn % 3 == 2 ? (uint8_t)random_next(&seed) : turn % 3 * 0xff;
        machine_cut_power_at_write(machine, 1 + turn / 3, left_in_cell);
        machine_type(machine, "set idle 1000");
        bool cut = machine_run(machine, MS(600));
        cuts += cut;
        finished += !cut;
        machine_cut_power_at_write(machine, 0, 0);
        power_cycle();
        uint64_t idle = setting("set idle");
        expect(idle == 1000 || (cut && idle == old_idle), "write %u left idle %u", 1 + turn / 3,
               (unsigned)idle);
        assert_int_equal(status_number("presses-c"), idle == 1000);
    }
    assert_true(cuts >= 3 * 5);
}

TEST(a_cut_at_any_write_leaves_the_old_record_or_the_new)
{
    uint8_t eeprom[EEPROM_USED];
    for (unsigned saves = 1; saves <= 30; saves += 29) { /* Into a blank slot, then a used one. */
        rig_start(bare_board());
        for (unsigned save = 1; save <= saves; save++)
            store_idle(100 + save);
        memcpy(eeprom, machine_eeprom(machine), sizeof eeprom);
        cut_each_write_of_a_save(eeprom, 100 + saves);
    }
}

TEST(a_reset_in_a_save_does_not_put_it_off)
{
    for (unsigned ms = 1; ms < 300; ms += 23) {
        rig_build(bare_board());
        await_start();
        tell("set idle 77");
        run(MS(ms));
        machine_reset(machine);
        run(SECONDS(1));
        power_cycle();
        assert_int_equal(setting("set idle"), 77);
    }
}

TEST(a_foreign_eeprom_gives_the_defaults_and_still_saves)
{
    uint64_t seed = 6;
    uint8_t eeprom[EEPROM_USED];
    memset(eeprom, 0xff, sizeof eeprom);
    start_from(eeprom);
    struct answer factory = keep_answer("get");
    assert_int_equal(number_field(&factory, "set power"), 350);
    for (int fill = 0; fill < 6; fill++) {
        for (size_t i = 0; i < sizeof eeprom; i++)
            eeprom[i] = fill < 2 ? (uint8_t)fill : (uint8_t)random_next(&seed);
        start_from(eeprom);
        assert_string_equal(keep_answer("get").text, factory.text);
        assert_int_equal(status_number("temple"), 0);
        store_idle(99);
        power_cycle();
        assert_int_equal(setting("set idle"), 99);
    }
}

TEST(saving_goes_on_round_worn_out_cells)
{
    rig_start(bare_board());
    for (uint16_t cell = 1; cell < EEPROM_USED; cell += 211)
        machine_wear_out(machine, cell);
    for (unsigned idle = 100; idle < 130; idle++) {
        tell("set idle %u", idle);
        run(SECONDS(2));
        power_cycle();
        assert_int_equal(setting("set idle"), idle);
    }
}

TEST(a_spoiled_record_gives_the_last_good_one)
{
    uint8_t before[EEPROM_USED];
    rig_start(bare_board());
    store_idle(101);
    memcpy(before, machine_eeprom(machine), sizeof before);
    store_idle(102);
    size_t cell = sizeof before - 1;
    while (machine_eeprom(machine)[cell] == before[cell])
        cell--;
    machine_eeprom(machine)[cell - 20] ^= 0x10;
    power_cycle();
    assert_int_equal(setting("set idle"), 101);
}

/* For as long as a cell may be written once, if it is to last. The power fails at the end. */
TEST(ten_years_wear_out_no_cell_and_a_cut_loses_under_5_minutes)
{
    enum { SECONDS_RUN = TEN_YEARS_SECONDS / RATED_WRITES };
    rig_start(bare_board());
    tell("set sleep 2");
    run(SECONDS(2));
    forget_wear();
    for (uint32_t gone = 0; gone < SECONDS_RUN; gone += MOST_LOST_SECONDS) {
        uint32_t writes = machine_stats(machine)->eeprom_writes;
        run(SECONDS(MOST_LOST_SECONDS));
        assert_true(machine_stats(machine)->eeprom_writes > writes);
    }
    assert_int_equal(most_writes_to_a_cell(), 1);
    uint64_t temple = status_number("temple");
    assert_int_equal(temple, machine_us(machine) / SECONDS(1));
    assert_int_equal(status_number("hours"), temple / 3600);
    power_cycle();
    assert_in_range(status_number("temple"), temple - MOST_LOST_SECONDS, temple);
}

TEST(a_save_ends_although_noise_keeps_the_counters_changing)
{
    rig_start(hardware(60, 1));
    run(SECONDS(1));
    tell("set idle 77");
    machine_send_noise(machine, 3 * board->console_baud / 10);
    run(SECONDS(2));
    assert_in_range(most_writes_to_a_cell(), 1, 3);
    machine_power_off(machine);
    run(SECONDS(2));
    power_cycle();
    assert_int_equal(setting("set idle"), 77);
}

TEST(a_jammed_bus_adds_no_wear)
{
    rig_start(hardware(0, 1));
    tell("set sleep 2");
    run(SECONDS(2));
    forget_wear();
    machine_hold_scl(machine, true);
    run(SECONDS(MOST_LOST_SECONDS));
    assert_true(status_number("bus-errors") > 100);
    assert_int_equal(most_writes_to_a_cell(), 1);
}

TEST(saving_stalls_no_frame_and_no_button)
{
    rig_start(hardware(60, 1));
    tell("set speed 1");
    tell("show hanoi 3");
    run(MS(1600));
    tell("set idle 99");
    uint32_t writes = machine_stats(machine)->eeprom_writes;
    for (int frame = 0; frame < 8; frame++)
        assert_true(machine_next_frame(machine, MS(20)));
    machine_pulse_contact(machine, CONTACT_A, MS(50));
    run(MS(20));
    assert_true(machine_tone_hz(machine) != 0);
    uint32_t midway = machine_stats(machine)->eeprom_writes;
    run(MS(20));
    assert_in_range(midway, writes + 10, machine_stats(machine)->eeprom_writes - 1);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        CORE(a_setting_is_stored_within_2_s_even_with_1024_leds_moving),
        PORTABLE(a_cut_at_any_write_leaves_the_old_record_or_the_new),
        PORTABLE(a_reset_in_a_save_does_not_put_it_off),
        PORTABLE(a_foreign_eeprom_gives_the_defaults_and_still_saves),
        PORTABLE(saving_goes_on_round_worn_out_cells),
        PORTABLE(a_spoiled_record_gives_the_last_good_one),
        PORTABLE(ten_years_wear_out_no_cell_and_a_cut_loses_under_5_minutes),
        PORTABLE(a_save_ends_although_noise_keeps_the_counters_changing),
        PORTABLE(a_jammed_bus_adds_no_wear),
        PORTABLE(saving_stalls_no_frame_and_no_button),
    };
    return RUN_ON_BOARD(tests);
}
