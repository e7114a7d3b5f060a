#include "hal/system.h"

#include "hal/host/services.h"
#include "sim/parts/noise.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_PEAK_BYTES = 200 }; /* Any figure: the host's stack says nothing of the chip's. */

struct fake_board fake;

/* From ram.ld, and the linker's own names for the ends of a section. */
extern uint8_t firmware_ram_start[], firmware_ram_end[];
extern uint8_t __start_kept_over_reset[], __stop_kept_over_reset[];

static uint8_t *ram_at_start;
static uint32_t noise;

void fake_require(bool kept, const char *contract)
{
    if (!kept) {
        fprintf(stderr, "The firmware broke a contract of the HAL: %s\n", contract);
        abort();
    }
}

static size_t span(const uint8_t *start, const uint8_t *end)
{
    return (uintptr_t)end - (uintptr_t)start;
}

/* Not memcpy(), which would trip on the sanitizer's guard zones between the variables. */
__attribute__((no_sanitize("address", "undefined"))) static void
copy_unchecked(volatile uint8_t *to, const uint8_t *from, size_t count)
{
    while (count-- != 0) {
        *to++ = *from++;
    }
}

static void restart(bool power_was_off)
{
    size_t ram_bytes = span(firmware_ram_start, firmware_ram_end);
    if (ram_at_start == NULL) {
        ram_at_start = malloc(ram_bytes);
        copy_unchecked(ram_at_start, firmware_ram_start, ram_bytes);
    }
    copy_unchecked(firmware_ram_start, ram_at_start, ram_bytes);

    uint64_t ran_us = fake.now_us;
    fake.now_us = fake.watchdog_fed_us = 0;
    fake.piezo.pitch = 0;
    buttons_restart();
    fake_eeprom_finish_write();
    i2c_restart(ran_us, power_was_off);
    serial_restart();
}

void fake_reset(void)
{
    restart(false);
}

void fake_power_cycle(void)
{
    for (size_t i = 0; i < span(__start_kept_over_reset, __stop_kept_over_reset); i++) {
        uint8_t byte = noise_byte(&noise);
        copy_unchecked(&__start_kept_over_reset[i], &byte, 1);
    }
    memset(fake.leds.shown, 0, sizeof fake.leds.shown);
    fake.leds.duty = 0;
    restart(true);
}

void fake_new_board(void)
{
    memset(&fake, 0, sizeof fake);
    memset(fake.eeprom.cells, 0xff, sizeof fake.eeprom.cells);
    fake.sleep_us = FAKE_SLEEP_US;
    noise = 0;
    buttons_release_all();
    fake_oled_fit(FAKE_NO_OLED, 0);
}

void system_start(void)
{
    fake_require(ram_at_start != NULL && fake.now_us == 0, "start-up follows a reset");
}

void system_feed_watchdog(void)
{
    fake.watchdog_fed_us = fake.now_us;
}

static uint64_t earlier(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

void system_sleep(void)
{
    uint64_t wakes_at =
        earlier(fake.now_us + fake.sleep_us, earlier(i2c_wakes_at(), serial_wakes_at()));
    if (wakes_at > fake.now_us) {
        fake.now_us = wakes_at;
    }
}

uint16_t system_stack_peak(void)
{
    return STACK_PEAK_BYTES;
}
