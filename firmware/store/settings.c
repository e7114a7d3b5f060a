#include "firmware/store/settings.h"

#include "firmware/text/number.h"
#include "firmware/text/text.h"
#include "firmware/text/words.h"
#include <stddef.h>
#include <string.h>

/* A setting takes one of its words, stored as the word's place, or a number in its range, which
 * starts above those places. A range of 0 to 0 means words only. `leds` comes first: it alone also
 * takes a second number.
 *
 *    name, field, words, least, most, default, help */
// clang-format off
#define EACH_SETTING(row) \
    row(leds,       leds_wide,     "off", 1, LEDS_MAX, 60, "LEDs fitted") \
    row(corner,     corner,        "top-left|top-right|bottom-left|bottom-right", 0, 0, 0, "where the first LED is") \
    row(lines,      by_columns,    "rows|columns", 0, 0, 0, "matrix wiring") \
    row(serpentine, serpentine,    "off|on", 0, 0, 1, "lines zigzag") \
    row(order,      colour_order,  "grb|rgb|brg|rbg|gbr|bgr", 0, 0, 0, "colour order") \
    row(rgbw,       rgbw,          "off|on", 0, 0, 0, "white channel") \
    row(brightness, brightness,    "", 1, 100, 25, "percent") \
    row(power,      power_ma,      "", 20, 60000, 350, "mA for lit LEDs") \
    row(colours,    orange_blue,   "red-green|orange-blue", 0, 0, 0, "marbles") \
    row(oled,       oled,          "auto|ssd1306|sh1106|off", 0, 0, OLED_AUTO, "OLED chip") \
    row(flip,       flip,          "off|on|two-colour", 0, 0, 0, "turn the OLED") \
    row(speed,      speed,         "", 1, 10, 3, "pace of demos") \
    row(idle,       idle_seconds,  "", 2, 3600, 60, "seconds until the demos resume") \
    row(sleep,      sleep_seconds, "off", 2, 60000, 1800, "seconds until the displays go dark") \
    row(sound,      sound,         "off|on", 0, 0, 1, "tones") \
    row(hanoi,      act_size[0],   "off", 1, 64, 3, "first size") \
    row(cindy,      act_size[1],   "off", 1, 31, 2, "first size") \
    row(queens,     act_size[2],   "off", 4, 16, 4, "first size") \
    row(temple,     act_size[3],   "off|on", 0, 0, 1, "among the demos")
// clang-format on

struct setting {
    const FLASH char *words; /* Its help is the next string. */
    uint8_t offset;
    uint8_t least;
    uint16_t most; /* Above 255, the field has two bytes. */
    uint16_t factory;
};

#define AS_TEXT(name, field, words, least, most, factory, help)                                    \
    static const FLASH char name##_text[] = words "\0" help;
#define AS_NAME(name, ...) "|" #name
#define AS_ROW(name, field, words, least, most, factory, help)                                     \
    {name##_text, offsetof(struct settings, field), least, most, factory},

EACH_SETTING(AS_TEXT)
static const FLASH char bar_and_names[] = EACH_SETTING(AS_NAME);
static const FLASH struct setting table[] = {EACH_SETTING(AS_ROW)};
_Static_assert(COUNT_OF(table) == SETTING_COUNT, "SETTING_COUNT is the table's length");

enum { LEDS_ROW = 0 };

/* The row in hand. */
static const FLASH struct setting *setting;

static uint8_t *select_row(uint8_t row)
{
    setting = &table[row];
    return (uint8_t *)&record.settings + setting->offset;
}

static uint16_t read_row(uint8_t row)
{
    const uint8_t *field = select_row(row);
    return setting->most > UINT8_MAX ? (uint16_t)(field[1] << 8 | field[0]) : field[0];
}

static void write_row(uint8_t row, uint16_t value)
{
    uint8_t *field = select_row(row);
    field[0] = (uint8_t)value;
    if (setting->most > UINT8_MAX) {
        field[1] = value >> 8;
    }
}

static bool is_word(uint16_t value)
{
    return value <= UINT8_MAX && *words_from(setting->words, (uint8_t)value) != '\0';
}

static bool is_in_range(uint16_t value)
{
    return value != 0 && value >= setting->least && value <= setting->most;
}

static bool leds_fit(uint16_t wide, uint16_t high)
{
    return high != 0 && high <= UINT8_MAX && wide <= LEDS_MAX / high;
}

void settings_erase(void)
{
    memset(&record.settings, 0xff, sizeof record.settings);
}

void settings_mend(void)
{
    if (!leds_fit(record.settings.leds_wide, record.settings.leds_high)) {
        record.settings.leds_high = 1;
    }
    for (uint8_t row = 0; row < SETTING_COUNT; row++) {
        uint16_t value = read_row(row);
        if (!is_word(value) && !is_in_range(value)) {
            write_row(row, setting->factory);
        }
    }
}

const FLASH char *settings_names(void)
{
    return bar_and_names + 1;
}

bool settings_parse(uint8_t row, const char *value)
{
    select_row(row);
    uint16_t number = words_find(setting->words, value);
    uint16_t high = 1;
    if (number == WORD_NONE) {
        number = number_parse_small(&value);
        if (row == LEDS_ROW && *value == 'x') {
            value++;
            high = number_parse_small(&value);
            if (!leds_fit(number, high)) {
                return false;
            }
        }
        if (*value != '\0' || !is_in_range(number)) {
            return false;
        }
    }
    write_row(row, number);
    if (row == LEDS_ROW) {
        record.settings.leds_high = (uint8_t)high;
    }
    return true;
}

void settings_put_value(uint8_t row)
{
    uint16_t value = read_row(row);
    if (is_word(value)) {
        words_put(setting->words, (uint8_t)value);
        return;
    }
    text_number(value);
    if (row == LEDS_ROW && record.settings.leds_high != 1) {
        text_print_with(TEXT("x%"), record.settings.leds_high);
    }
}

void settings_put_accepted(uint8_t row)
{
    select_row(row);
    text_print(setting->words);
    if (setting->most != 0) {
        if (*setting->words != '\0') {
            text_put('|');
        }
        text_format(TEXT("%-%"), setting->least, setting->most);
    }
    if (row == LEDS_ROW) {
        text_print(TEXT("|WxH, up to 1024 in all and 255 high"));
    }
}

void settings_put_help(uint8_t row)
{
    select_row(row);
    text_print(words_next_string(setting->words));
}
