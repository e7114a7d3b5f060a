#include "firmware/console/line.h"

#include "hal/serial.h"

enum { DELETE = 0x7f };

static char text[LINE_MAX_BYTES + 1];
static char *rest;
static uint8_t length; /* Goes on counting past the limit, so that erasing can undo that. */
static bool damaged, activity, after_return;
static enum line_state state;

void line_finish(void)
{
    state = LINE_NONE;
    length = 0;
    damaged = false;
}

/* Rewrites the line in its plain form. */
static enum line_state tidy(void)
{
    if (damaged) {
        return LINE_DAMAGED;
    }
    if (length > LINE_MAX_BYTES) {
        return LINE_TOO_LONG;
    }
    char *end = rest = text;
    bool after_space = false;
    for (const char *next = text; next != text + length; next++) {
        uint8_t letter = (uint8_t)*next;
        if (letter == ' ' || letter == '\t') {
            after_space = end != text;
            continue;
        }
        if (letter == '#' && end == text) {
            break;
        }
        if (letter < ' ' || letter > DELETE) {
            return LINE_NOT_TEXT;
        }
        if (after_space) {
            *end++ = ' ';
            after_space = false;
        }
        *end++ = (char)(letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter);
    }
    *end = '\0';
    length = 0;
    return end == text ? LINE_NONE : LINE_READY;
}

static void take(uint8_t byte)
{
    if (byte == '\r' || byte == '\n') {
        state = tidy();
    } else if (byte == SERIAL_CANCEL) {
        state = LINE_CANCELLED;
    } else if (byte == SERIAL_DAMAGE) {
        damaged = true;
    } else if (length == UINT8_MAX) {
        /* The count is lost, so no erasing can mend this line. */
    } else if (byte == '\b' || byte == DELETE) {
        length -= length != 0;
    } else if (length == 2 && (uint8_t)text[0] == 0xef && (uint8_t)text[1] == 0xbb &&
               byte == 0xbf) {
        length = 0; /* A byte-order mark. */
    } else {
        if (length < LINE_MAX_BYTES) {
            text[length] = (char)byte;
        }
        length++;
    }
}

enum line_state line_poll(void)
{
    if (serial_take_cancel()) {
        activity = true;
        state = LINE_CANCELLED;
    }
    for (uint8_t left = SERIAL_QUEUE_BYTES; left != 0 && state == LINE_NONE; left--) {
        int16_t byte = serial_read();
        if (byte == SERIAL_NOTHING) {
            break;
        }
        /* CR LF is one line end, so its LF must not end the narration that `watch` began. */
        activity |= byte != '\n' || !after_return;
        after_return = byte == '\r';
        take((uint8_t)byte);
    }
    return state;
}

bool line_take_activity(void)
{
    bool taken = activity;
    activity = false;
    return taken;
}

const char *line_rest(void)
{
    return rest;
}

const char *line_take_word(void)
{
    char *word = rest, *end = word;
    while (*end != '\0' && *end != ' ') {
        end++;
    }
    if (*end != '\0') {
        *end++ = '\0';
    }
    rest = end;
    return word;
}
