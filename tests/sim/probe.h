/* What the tests and probe.c, their AVR program, agree on. A test picks an experiment through
 * GPIOR1, and reads what the program saw from a fixed place in RAM. */
#pragma once

enum { PROBE_CHOICE = 0x4A, PROBE_RESULTS = 0x600, PROBE_RESULT_BYTES = 32 };

enum experiment {
    NOTHING,
    SKIP_OVER_ADIW,
    SLEEP_AFTER_SEI,
    POLL_THEN_ALLOW_INTERRUPTS,
    LATE_TIMER_ENABLE,
    TICK,
    READ_STOPPED_TIMER,
    TIME_AN_INTERRUPT,
    BIG_FRAME,
    WILD_WRITE,
    READ_BUTTONS,
    OVERRUN,
    TRANSMIT,
    TRANSMIT_TOO_SLOWLY,
    TALK_TO_OLED,
    RECOVER_BUS,
    WRITE_EEPROM,
    WATCHDOG_INTERRUPTS,
    WATCHDOG_INTERRUPT_THEN_RESET,
    WATCHDOG_FED,
    SOUND,
    LIGHT_LEDS,
    CONVERSE
};
