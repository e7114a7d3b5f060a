#include "hal/system.h"

#include "hal/avr/services.h"
#include "hal/eeprom.h"
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <avr/wdt.h>
#include <util/delay.h>

/* Where the bootloader cannot survive a watchdog reset, the watchdog interrupts instead. That
 * interrupt has no handler on purpose: avr-libc sends such an interrupt to the reset vector, which
 * restarts the program without passing through the bootloader. */
enum {
    WATCHDOG_ACTION = BOARD_WATCHDOG_RESET ? _BV(WDE) : _BV(WDIE),
    WATCHDOG_ONE_SECOND = _BV(WDP2) | _BV(WDP1),
    UNUSED_STACK = 0xc5,
};

/* The linker's name for the first byte after all static data. */
extern uint8_t _end[];

static void start_watchdog(void)
{
    /* After a watchdog reset it runs on at 16 ms, and cannot be changed until WDRF is clear. */
    MCUSR = 0;
    wdt_reset();
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = _BV(WDIF) | WATCHDOG_ACTION | WATCHDOG_ONE_SECOND;
}

void system_start(void)
{
    start_watchdog();
    for (volatile uint8_t *byte = _end; (uint16_t)byte < SP; byte++) {
        *byte = UNUSED_STACK;
    }
    leds_start();
    clock_start();
    buttons_start();
    serial_start();
    i2c_start();
    piezo_start();
    /* Idle is the only sleep mode that keeps the timers and the serial port running. */
    SMCR = _BV(SE);
    /* An EEPROM write runs on through a reset. */
    if (!eeprom_ready()) {
        _delay_ms(5);
    }
    sei();
}

void system_feed_watchdog(void)
{
    wdt_reset();
}

void system_sleep(void)
{
    /* The instruction after `sei` runs before any interrupt, so none can slip in between the test
     * and the sleep. The button sampler ends the loop within 2 ms. */
    cli();
    while (!(WAKE_REGISTER & WAKE_BIT)) {
        sei();
        sleep_cpu();
        cli();
    }
    WAKE_REGISTER = 0;
    sei();
}

uint16_t system_stack_peak(void)
{
    const volatile uint8_t *byte = _end;
    while (*byte == UNUSED_STACK) {
        byte++;
    }
    return RAMEND + 1 - (uint16_t)byte;
}
