/* The board that host tests link in place of hal/avr/, and their handles on it.
 *
 * Time is simulated: it passes when the firmware sleeps, waits, sends a frame or reads the clock. A
 * call that breaks a contract of hal/ ends the program with the reason. */
#pragma once
#include "hal/buttons.h"
#include "hal/eeprom.h"
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FAKE_MOST_LEDS = 1024,
    FAKE_OLED_WIDTH = 128,
    FAKE_OLED_HEIGHT = 64,
    FAKE_SLEEP_US = 2000,
    FAKE_CHARACTER_US = 87, /* At 115200 baud. */
};

/* Tests read all of this, and may write what says so. */
struct fake_board {
    uint64_t now_us;   /* Since the last reset. */
    uint32_t sleep_us; /* The longest sleep. Raise it, up to 200 ms, to hurry through a wait. */
    uint64_t watchdog_fed_us;

    struct {
        /* Along the chain. Each holds its bytes in the order of the wire, the first lowest. */
        uint32_t shown[FAKE_MOST_LEDS];
        uint32_t frames; /* Not counting those that serial input cut short. */
        uint16_t count;  /* Of LEDs in the last frame. */
        bool rgbw;
        uint32_t duty; /* The sum of all the channels of the chain. */
    } leds;

    struct {
        uint8_t pitch;
        uint32_t notes;
    } piezo;

    struct fake_eeprom {
        uint8_t cells[EEPROM_BYTES]; /* Writable. */
        bool worn[EEPROM_BYTES];     /* Writable. A worn cell keeps its value. */
        uint32_t wear[EEPROM_BYTES];
        uint64_t writes;
        uint16_t last_written;
    } eeprom;

    bool i2c_jammed; /* Writable. */
};

extern struct fake_board fake;

/* A board from the shop: blank EEPROM, no OLED, no button down. It has yet to be powered. */
void fake_new_board(void);

/* Both give the firmware fresh static data, and must be followed by its start-up code. A power
 * cycle also fills its KEPT_OVER_RESET data and the OLED's memory with noise. */
void fake_power_cycle(void);
void fake_reset(void);

/* Makes the EEPROM ready without letting time pass. */
void fake_eeprom_finish_write(void);

/* Closes or opens a contact, as it is once debounced. */
void fake_contact(enum button button, bool closed);

/* Puts bytes on the wire, after any that are still on it. They arrive at the line's rate. */
void fake_serial_send(const void *bytes, size_t count);
bool fake_serial_all_arrived(void);

/* A byte arrives now with a framing error. */
void fake_serial_garble(void);

/* All that the firmware has written since the last fake_serial_forget(), ended with a NUL. */
const char *fake_serial_output(size_t *length);
void fake_serial_forget(void);

/* An SSD1306 need not acknowledge a read. */
enum fake_oled { FAKE_NO_OLED, FAKE_SSD1306, FAKE_SH1106, FAKE_WRITE_ONLY_SSD1306 };

/* Plugs in a module, with power, in place of any other. */
void fake_oled_fit(enum fake_oled chip, uint8_t address);

/* What a viewer sees. */
bool fake_oled_is_lit(void);
bool fake_oled_pixel(unsigned x, unsigned y);
