/* The simulator's LED and OLED models as a WebAssembly module, with the board's facts. parts.ts
 * states the other side. Times are CPU cycles, passed as doubles: JavaScript's own numbers. */
#include "sim/parts/leds.h"
#include "sim/parts/oled.h"

#define PIN(port, bit) (#port[0] * 8 + (bit))
#include BOARD_FILE

#define EXPORT(type, name, ...)                                                                    \
    type name(__VA_ARGS__) __attribute__((export_name(#name)));                                    \
    type name(__VA_ARGS__)

enum { OLED_ADDRESS = 0x3c, OLED_SEED = 1 };

static struct leds leds;
static struct oled oled;
static uint8_t oled_pixels[OLED_HEIGHT][OLED_WIDTH];

EXPORT(uint32_t, cpuHz, void)
{
    return BOARD_CPU_HZ;
}

EXPORT(uint32_t, ramBytes, void)
{
    return BOARD_RAM_BYTES;
}

/* In the order of WIRES in parts.ts. */
EXPORT(int, pinOf, int wire)
{
    const int pins[] = {BOARD_BUTTON_A_PIN,    BOARD_BUTTON_B_PIN,    BOARD_BUTTON_C_PIN,
                        BOARD_BUTTON_HINT_PIN, BOARD_BUTTON_NEXT_PIN, BOARD_KEY_PIN,
                        BOARD_LED_PIN,         BOARD_PIEZO_PIN,       BOARD_SDA_PIN,
                        BOARD_SCL_PIN};
    return pins[wire];
}

/* Wired as the factory settings expect. */
EXPORT(void, ledsFit, uint16_t width, uint16_t height)
{
    struct leds_config config = {.wiring = {.width = width, .height = height, .serpentine = true}};
    leds_init(&leds, &config, BOARD_CPU_HZ);
}

EXPORT(void, ledsDrive, double now, bool level)
{
    leds_drive(&leds, (uint64_t)now, level);
}

EXPORT(const struct led_colour *, ledsPicture, double now)
{
    leds_settle(&leds, (uint64_t)now);
    return leds.shown;
}

EXPORT(void, oledPowerOn, void)
{
    struct oled_config config = {.chip = OLED_SSD1306, .address = OLED_ADDRESS};
    oled_init(&oled, &config, BOARD_CPU_HZ);
    oled_power_on(&oled, 0, OLED_SEED);
}

EXPORT(bool, oledStart, double now, uint8_t address_byte)
{
    return oled_start(&oled, (uint64_t)now, address_byte);
}

EXPORT(bool, oledWrite, double now, uint8_t byte)
{
    return oled_write(&oled, (uint64_t)now, byte);
}

EXPORT(uint8_t, oledRead, void)
{
    return oled_read(&oled);
}

EXPORT(void, oledStop, void)
{
    oled_stop(&oled);
}

EXPORT(const void *, oledPicture, double now)
{
    for (uint8_t y = 0; y < OLED_HEIGHT; y++) {
        for (uint8_t x = 0; x < OLED_WIDTH; x++) {
            oled_pixels[y][x] = oled_pixel(&oled, (uint64_t)now, x, y);
        }
    }
    return oled_pixels;
}

EXPORT(uint32_t, violations, void)
{
    return leds.violations + oled.violations;
}
