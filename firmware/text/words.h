/* A word list is one string in flash, such as "off|on". The same list parses a word, prints it, and
 * tells the user what is accepted. */
#pragma once
#include "hal/compiler.h"
#include <stdint.h>

enum { WORD_NONE = 0xff };

/* The place of `word` in the list, or WORD_NONE. */
uint8_t words_find(const FLASH char *list, const char *word);

/* The rest of the list from word number `index`: an empty string if there is no such word. */
const FLASH char *words_from(const FLASH char *list, uint8_t index);

/* Writes word number `index` as text_put() does. */
void words_put(const FLASH char *list, uint8_t index);

/* The string that is stored after this one. */
const FLASH char *words_next_string(const FLASH char *string);
