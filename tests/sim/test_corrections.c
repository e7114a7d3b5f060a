/* Runs probe.c on every board, and holds what it sees against the ATmega datasheets. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "sim/machine.h"
#include "tests/sim/probe.h"
#include <cmocka.h>

enum { MCUSR = 0x54, PORF = 1, EXTRF = 2, WDRF = 8 };

static const struct board *board;
static struct machine *m;
static uint8_t *results;

static void start(enum experiment experiment)
{
    char image[4096];
    snprintf(image, sizeof image, "%s/%s.elf", PROBE_FOLDER, board->name);
    struct machine_config config = machine_default_config(board, image);
    machine_free(m);
    m = machine_new(&config);
    assert_non_null(m);
    machine_memory(m)[PROBE_CHOICE] = experiment;
    results = memset(machine_memory(m) + PROBE_RESULTS, 0, PROBE_RESULT_BYTES);
}

static void run(enum experiment experiment, uint64_t us)
{
    start(experiment);
    machine_run(m, us);
}

static unsigned ticks(void)
{
    return results[0] | results[1] << 8;
}

static bool is_mega(void)
{
    return strcmp(board->mcu, "atmega2560") == 0;
}

static void assert_violation(const char *words)
{
    assert_non_null(strstr(machine_stats(m)->first_violation, words));
    *machine_stats(m) = (struct machine_stats){0};
}

static int expect_no_violation(void **state)
{
    assert_string_equal(machine_stats(m)->first_violation, "");
    return 0;
}

static void a_skip_passes_over_one_adiw(void **state)
{
    run(SKIP_OVER_ADIW, MS(1));
    assert_int_equal(results[0], 5 + 1);
    assert_int_equal(results[1], 5 + 1 + 12 + 1);
}

static void one_instruction_runs_after_sei(void **state)
{
    run(SLEEP_AFTER_SEI, MS(4));
    assert_int_equal(results[2], 1);
}

static void polled_bytes_leave_no_interrupt_behind(void **state)
{
    start(POLL_THEN_ALLOW_INTERRUPTS);
    machine_send(m, (char[100]){0}, 100);
    machine_run(m, MS(30));
    assert_int_equal(results[0], 0);
    machine_send(m, "x", 1);
    machine_run(m, MS(1));
    assert_memory_equal(results, "\1x", 2);
}

static void a_timer_flag_waits_for_its_enable_bit(void **state)
{
    run(LATE_TIMER_ENABLE, MS(4));
    assert_int_equal(ticks(), 1);
}

/* A match comes one count after the one compared, so a tick is 2 ms and one or two counts. */
static void a_moving_compare_ticks_through_every_wrap(void **state)
{
    run(TICK, SECONDS(20));
    assert_in_range(ticks(), 9920, 10000);
    assert_in_range(machine_stats(m)->cycles_asleep * 100 / machine_cycle(m), 99, 99);
}

/* Entry, the jump in the vector table, and reti. */
static void an_interrupt_takes_time(void **state)
{
    run(TIME_AN_INTERRUPT, MS(1));
    assert_int_equal(results[0], is_mega() ? 5 + 3 + 5 : 4 + 3 + 4);
}

static void a_half_written_stack_pointer_is_not_a_peak(void **state)
{
    run(BIG_FRAME, MS(1));
    assert_in_range(machine_stats(m)->stack_peak, 304, 330);
}

static void a_wild_write_stops_the_cpu(void **state)
{
    run(WILD_WRITE, MS(1));
    assert_true(machine_has_crashed(m));
    assert_violation("invalid instruction or address");
    machine_reset(m);
    assert_false(machine_has_crashed(m));
}

static void a_reset_keeps_ram_and_a_power_cycle_does_not(void **state)
{
    const uint8_t zeros[PROBE_RESULT_BYTES] = {0};
    run(NOTHING, MS(1));
    uint8_t *last_io_register = machine_memory(m) + (is_mega() ? 0x10B : 0x4B); /* PORTL, GPIOR2 */
    *last_io_register = 1;
    machine_reset(m);
    assert_int_equal(machine_memory(m)[MCUSR], PORF | EXTRF);
    assert_int_equal(*last_io_register, 0);
    assert_memory_equal(results, zeros, sizeof zeros);
    machine_power_off(m);
    machine_run(m, MS(1));
    machine_power_on(m);
    assert_int_equal(machine_memory(m)[MCUSR], PORF);
    assert_memory_not_equal(results, zeros, sizeof zeros);
}

static void a_reset_stops_the_timers(void **state)
{
    run(TICK, MS(5));
    machine_reset(m);
    machine_memory(m)[PROBE_CHOICE] = READ_STOPPED_TIMER;
    machine_run(m, MS(5));
    assert_int_equal(ticks(), 0);
}

static void a_button_stays_down_through_port_writes(void **state)
{
    run(READ_BUTTONS, MS(1));
    assert_memory_equal(results, "\0\0\0", 3);
    machine_set_contact(m, CONTACT_A, true, 0);
    machine_run(m, MS(1));
    assert_memory_equal(results, "\1\0\1", 3);
    machine_set_contact(m, CONTACT_KEY, true, 0);
    machine_set_contact(m, CONTACT_A, false, MS(10));
    machine_run(m, MS(11));
    assert_memory_equal(results, "\0\1", 2);
    assert_in_range(results[2], 6, 40);
}

static void the_uart_holds_three_bytes(void **state)
{
    start(OVERRUN);
    machine_send(m, "abcdef", 6);
    machine_run(m, MS(10));
    assert_memory_equal(results, "a\0b\0f\1\0", 7);
    assert_int_equal(machine_stats(m)->serial_bytes_lost, 3);
}

static void stamp_byte(void *stamps, uint8_t byte)
{
    ((uint64_t *)stamps)[byte - '0'] = machine_cycle(m);
}

/* UBRR is 16 at double speed on every board. */
static void a_byte_takes_ten_bits(void **state)
{
    uint64_t stamps[10] = {0};
    start(TRANSMIT);
    machine_set_hooks(m, &(struct machine_hooks){.context = stamps, .output = stamp_byte});
    machine_run(m, MS(5));
    assert_in_range(stamps[9] - stamps[0], 9 * 10 * 8 * 17 - 4, 9 * 10 * 8 * 17 + 4);

    run(TRANSMIT_TOO_SLOWLY, MS(1));
    assert_violation("baud");
}

static void asking_returns_the_answer_alone(void **state)
{
    run(CONVERSE, MS(1));
    assert_string_equal(machine_ask(m, "hello", MS(20)), "one\n\nok\n");
    assert_string_equal(machine_read_line(m, MS(20)), "after");
    assert_null(machine_read_line(m, MS(20)));
}

static void keep_transfer(void *kept, const struct i2c_transfer *transfer)
{
    *(struct i2c_transfer *)kept = *transfer;
    machine_stop(m);
}

static void the_twi_gives_the_datasheets_codes_and_times(void **state)
{
    struct i2c_transfer first = {0};
    start(TALK_TO_OLED);
    machine_set_hooks(m, &(struct machine_hooks){.context = &first, .transfer = keep_transfer});
    assert_true(machine_run(m, MS(110)));
    assert_int_equal(first.length, 2);
    assert_in_range((first.end - first.start) * 400000 / board->cpu_hz, 20, 24);

    machine_set_hooks(m, NULL);
    machine_run(m, MS(1));
    assert_memory_equal(results, "\x08\x18\x28\x10\x40\x50\x58\x10\x20\x30\xF8", 11);
    assert_int_equal(machine_stats(m)->i2c_bytes, 7);
    assert_int_equal(machine_stats(m)->i2c_refusals, 1);
}

static void a_held_line_stalls_the_twi(void **state)
{
    start(TALK_TO_OLED);
    machine_hold_scl(m, true);
    machine_run(m, MS(110));
    machine_hold_sda(m, MACHINE_FOR_EVER);
    machine_hold_scl(m, false);
    machine_run(m, MS(10));
    assert_int_equal(results[0], 0);
    machine_hold_sda(m, 0);
    machine_run(m, MS(1));
    assert_int_equal(results[10], 0xF8);
}

static void clocks_free_a_held_sda(void **state)
{
    start(RECOVER_BUS);
    machine_hold_sda(m, 7);
    machine_run(m, MS(1));
    assert_int_equal(results[0], 7);
    assert_int_equal(machine_stats(m)->recovery_clocks, 7);
}

static void an_eeprom_write_takes_time_and_wears(void **state)
{
    run(WRITE_EEPROM, 3390);
    assert_int_equal(results[0], 0);
    machine_run(m, 100);
    assert_int_equal(results[0], 1);
    machine_run(m, 3400 + 1800);
    assert_memory_equal(results, "\3\x0C", 2);
    assert_memory_equal(machine_eeprom(m), "\xFF\x11\x0C\xFF", 4);
    assert_int_equal(machine_eeprom_wear(m)[2], 2);
}

static void a_power_cut_spoils_the_chosen_write(void **state)
{
    start(WRITE_EEPROM);
    machine_wear_out(m, 1);
    machine_cut_power_at_write(m, 2, 0x5A);
    assert_true(machine_run(m, MS(20)));
    assert_false(machine_is_powered(m));
    machine_run(m, MS(20));
    assert_memory_equal(machine_eeprom(m), "\xFF\xFF\x5A\xFF", 4);
}

static void the_watchdog_interrupts_again_and_again(void **state)
{
    run(WATCHDOG_INTERRUPTS, MS(5 * 16 + 8));
    assert_int_equal(results[0], 5);
    assert_int_equal(machine_stats(m)->watchdog_resets, 0);
}

/* The probe does not stop the watchdog, so it loops as the old bootloaders do. */
static void the_watchdog_resets_with_interrupts_off_and_stays_on(void **state)
{
    run(WATCHDOG_INTERRUPT_THEN_RESET, MS(2 * 16 + 8));
    assert_int_equal(machine_stats(m)->watchdog_resets, 1);
    assert_int_equal(machine_memory(m)[MCUSR], PORF | WDRF);
    machine_run(m, MS(16));
    assert_int_equal(machine_stats(m)->watchdog_resets, 2);
}

static void a_hang_starves_the_watchdog(void **state)
{
    for (int interrupts_on = 0; interrupts_on <= 1; interrupts_on++) {
        run(WATCHDOG_FED, SECONDS(3));
        unsigned before = ticks();
        machine_hang(m, interrupts_on);
        machine_run(m, MS(1000));
        assert_int_equal(machine_stats(m)->watchdog_resets, 0);
        assert_in_range(ticks() - before, interrupts_on * 495, interrupts_on * 500 + 1);
        machine_run(m, MS(30));
        assert_int_equal(machine_stats(m)->watchdog_resets, 1);
    }
}

static void the_piezo_has_a_pitch_and_leaves_port_alone(void **state)
{
    run(SOUND, MS(15));
    assert_in_range(machine_tone_hz(m), board->cpu_hz / 16000 - 1, board->cpu_hz / 16000 + 1);
    machine_run(m, MS(50));
    assert_int_equal(machine_tone_hz(m), 0);
    assert_int_equal(machine_stats(m)->tones, 1);
    assert_int_equal(results[0], 0);
}

static void the_leds_hang_on_their_pin(void **state)
{
    start(LIGHT_LEDS);
    assert_true(machine_next_frame(m, MS(2)));
    assert_int_equal(machine_leds(m)->frame.bits, 48);
    assert_memory_equal(machine_leds(m)->shown, "\xFF\0\0\0\0\0\0\0", 8);
    assert_int_equal(machine_stats(m)->peak_milliamps, 20);
}

#define TEST(name) cmocka_unit_test_teardown(name, expect_no_violation)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_skip_passes_over_one_adiw),
        TEST(one_instruction_runs_after_sei),
        TEST(polled_bytes_leave_no_interrupt_behind),
        TEST(a_timer_flag_waits_for_its_enable_bit),
        TEST(a_moving_compare_ticks_through_every_wrap),
        TEST(an_interrupt_takes_time),
        TEST(a_half_written_stack_pointer_is_not_a_peak),
        TEST(a_wild_write_stops_the_cpu),
        TEST(a_reset_keeps_ram_and_a_power_cycle_does_not),
        TEST(a_reset_stops_the_timers),
        TEST(a_button_stays_down_through_port_writes),
        TEST(the_uart_holds_three_bytes),
        TEST(a_byte_takes_ten_bits),
        TEST(asking_returns_the_answer_alone),
        TEST(the_twi_gives_the_datasheets_codes_and_times),
        TEST(a_held_line_stalls_the_twi),
        TEST(clocks_free_a_held_sda),
        TEST(an_eeprom_write_takes_time_and_wears),
        TEST(a_power_cut_spoils_the_chosen_write),
        TEST(the_watchdog_interrupts_again_and_again),
        TEST(the_watchdog_resets_with_interrupts_off_and_stays_on),
        TEST(a_hang_starves_the_watchdog),
        TEST(the_piezo_has_a_pitch_and_leaves_port_alone),
        TEST(the_leds_hang_on_their_pin),
    };
    int failures = 0;
    for (size_t i = 0; (board = all_boards[i]); i++) {
        print_message("Board %s\n", board->name);
        failures += cmocka_run_group_tests_name(board->name, tests, NULL, NULL);
    }
    machine_free(m);
    return failures != 0;
}
