#include "firmware/text/words.h"

#include "firmware/text/text.h"

uint8_t words_find(const FLASH char *list, const char *word)
{
    for (uint8_t index = 0; *list != '\0'; index++) {
        const char *letter = word;
        for (; *list != '|' && *list != '\0' && *list == *letter; list++) {
            letter++;
        }
        if (*letter == '\0' && (*list == '|' || *list == '\0')) {
            return index;
        }
        list = words_from(list, 1);
    }
    return WORD_NONE;
}

const FLASH char *words_from(const FLASH char *list, uint8_t index)
{
    for (char letter; index != 0 && (letter = *list) != '\0'; list++) {
        if (letter == '|') {
            index--;
        }
    }
    return list;
}

void words_put(const FLASH char *list, uint8_t index)
{
    list = words_from(list, index);
    for (char letter; (letter = *list++) != '|' && letter != '\0';) {
        text_put(letter);
    }
}

const FLASH char *words_next_string(const FLASH char *string)
{
    while (*string++ != '\0') {
    }
    return string;
}
