/* The one table of settings, behind `set`, `get`, `defaults` and `help`. A setting is named by its
 * row, 0 to SETTING_COUNT - 1. */
#pragma once
#include "firmware/store/record.h"
#include <stdbool.h>

enum { SETTING_COUNT = 19 };

/* Makes every setting invalid, for settings_mend() to replace. */
void settings_erase(void);

/* Gives each setting that is out of range its default. */
void settings_mend(void);

/* The names of the rows, as a word list. */
const FLASH char *settings_names(void);

/* Changes `record`, or returns false and changes nothing. */
bool settings_parse(uint8_t row, const char *value);

/* These write text. */
void settings_put_value(uint8_t row);
void settings_put_accepted(uint8_t row);
void settings_put_help(uint8_t row);
