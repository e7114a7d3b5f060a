#include "firmware/games/captions.h"

#include "firmware/text/text.h"
#include "firmware/text/words.h"

#define AS_STRING(name, words) words "\0"

void caption_show_with(enum text_row row, enum caption caption, uint16_t first, uint16_t second)
{
    const FLASH char *pattern = TEXT(EACH_CAPTION(AS_STRING));
    for (uint8_t before = caption; before != 0; before--) {
        pattern = words_next_string(pattern);
    }
    struct text_capture line;
    text_begin_capture(&line);
    text_format(pattern, first, second);
    oled_picture_take_text(row, &line);
}

NOINLINE void caption_show(enum text_row row, enum caption caption)
{
    caption_show_with(row, caption, 0, 0);
}
