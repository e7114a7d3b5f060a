#include "firmware/console/changes.h"

#include "firmware/console/arguments.h"
#include "firmware/console/line.h"
#include "firmware/display/oled.h"
#include "firmware/exhibit/exhibit.h"
#include "firmware/store/settings.h"
#include "firmware/store/store.h"
#include <string.h>

static bool set(void)
{
    uint8_t row = arguments_choose(TEXT("setting"), settings_names());
    const char *value = line_take_word();
    if (row == WORD_NONE || !arguments_end()) {
        return false;
    }
    if (!settings_parse(row, value)) {
        arguments_refuse(TEXT("value"), value);
        settings_put_accepted(row);
        return false;
    }
    return true;
}

enum { REFUSED = 1, CHANGED = 2, OLED_CHANGED = 4, SIZES_CHANGED = 8 };

/* Returns those flags. Kept apart so that the copy is off the stack before they are acted on. */
static NOINLINE uint8_t change_settings(enum command command)
{
    const struct settings before = record.settings, *now = &record.settings;
    if (command == COMMAND_DEFAULTS) {
        settings_erase();
        settings_mend();
    } else if (!set()) {
        return REFUSED;
    }
    uint8_t changes = memcmp(now, &before, sizeof before) != 0 ? CHANGED : 0;
    if (now->oled != before.oled || now->flip != before.flip) {
        changes |= OLED_CHANGED;
    }
    if (now->leds_wide != before.leds_wide || now->leds_high != before.leds_high ||
        memcmp(now->act_size, before.act_size, sizeof before.act_size) != 0) {
        changes |= SIZES_CHANGED;
    }
    return changes;
}

bool changes_run_on_settings(enum command command)
{
    uint8_t changes = change_settings(command);
    if (changes & REFUSED) {
        return false;
    }
    /* A script that sets the same value over and over must not wear the EEPROM out. */
    if (changes & CHANGED) {
        store_save();
    }
    if (changes & OLED_CHANGED) {
        oled_restart();
    }
    exhibit_wake(changes & SIZES_CHANGED);
    return true;
}

bool changes_clear(void)
{
    uint8_t what = arguments_choose(TEXT("word"), TEXT("counters|temple"));
    if (what == WORD_NONE || !arguments_end()) {
        return false;
    }
    if (what == 0) {
        memset(&record.counters, 0, sizeof record.counters);
    } else {
        memset(record.temple_moves, 0, sizeof record.temple_moves);
    }
    store_save();
    return true;
}
