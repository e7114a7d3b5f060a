#include "sim/cli/batch.h"

#include "sim/cli/die.h"
#include "sim/cli/values.h"
#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    CANCEL = 0x03,
    MOST_WAITING_BYTES = 128, /* What the console lets wait behind an answer. */
    STEP_US = 1000,
    STOP_SETTLES_US = 200000,
    DISPLAYS_SETTLE_US = 300000, /* An OLED takes 240 ms from power-on. */
    /* An answer reports progress every second, so a longer silence means that none is coming. */
    LONGEST_SILENCE_US = 3000000,
    LONGEST_DEMO_SILENCE_US = 60000000
};

/* A line that has been sent. */
struct line {
    size_t length;
    bool gets_answer;
};

struct batch {
    struct session *session;
    int input;
    struct queue unsent;
    struct queue sent; /* Of struct line, from the one whose answer is running. */
    size_t sent_bytes;
    uint64_t active_at_us;
    bool has_banner, stopping, demos_over;
    char demos[128]; /* The names of those seen, as in "hanoi|cindy|". */
};

static uint64_t silence_us(const struct batch *batch)
{
    return machine_us(batch->session->machine) - batch->active_at_us;
}

static struct line first_sent(const struct batch *batch)
{
    struct line line = {0};
    if (queue_length(&batch->sent) > 0)
        memcpy(&line, queue_front(&batch->sent), sizeof line);
    return line;
}

static void forget_first_sent(struct batch *batch)
{
    batch->sent_bytes -= first_sent(batch).length;
    queue_take(&batch->sent, NULL, sizeof(struct line));
}

static void forget_unanswerable(struct batch *batch)
{
    while (batch->sent_bytes > 0 && !first_sent(batch).gets_answer)
        forget_first_sent(batch);
}

static bool hear_answer(void *listener, const char *line)
{
    struct batch *batch = listener;
    batch->has_banner = true;
    batch->active_at_us = machine_us(batch->session->machine);
    if (machine_ends_answer(line)) {
        forget_unanswerable(batch);
        forget_first_sent(batch);
    }
    return true;
}

static bool hear_narration(void *listener, const char *line)
{
    struct batch *batch = listener;
    char name[16];
    batch->active_at_us = machine_us(batch->session->machine);
    if (!batch->demos_over && sscanf(line, "# %15[a-z]", name) == 1) {
        batch->demos_over = strcmp(name, "temple") == 0 || parse_choice(name, batch->demos) >= 0;
        size_t used = strlen(batch->demos);
        snprintf(batch->demos + used, sizeof batch->demos - used, "%s|", name);
    }
    return !batch->demos_over;
}

/* Simulated time stands still while it waits. */
static void read_input(struct batch *batch, bool wait)
{
    fflush(batch->session->output);
    struct pollfd watch = {.fd = batch->input, .events = POLLIN};
    if (batch->input < 0 || poll(&watch, 1, wait ? -1 : 0) <= 0)
        return;
    char bytes[4096];
    ssize_t count = read(batch->input, bytes, sizeof bytes);
    if (count > 0) {
        queue_put(&batch->unsent, bytes, (size_t)count);
    } else if (count == 0 || errno == EBADF) {
        batch->input = -1;
        if (queue_length(&batch->unsent) > 0)
            queue_put(&batch->unsent, "\n", 1);
    } else if (errno != EINTR && errno != EAGAIN) {
        die_of_errno("standard input");
    }
}

/* With its CR, LF or Ctrl-C; 0 if the line is not complete. */
static size_t next_line_length(const struct batch *batch)
{
    const uint8_t *bytes = queue_front(&batch->unsent);
    for (size_t i = 0; i < queue_length(&batch->unsent); i++)
        if (bytes[i] == '\n' || bytes[i] == '\r' || bytes[i] == CANCEL)
            return i + 1;
    return 0;
}

/* Returns the line without the space around it, which must be freed. */
static char *trimmed(const uint8_t *bytes, size_t length)
{
    while (length > 0 && isspace(bytes[length - 1]))
        length--;
    for (; length > 0 && isspace(bytes[0]); length--)
        bytes++;
    char *text = strndup((const char *)bytes, length);
    if (!text)
        die_of_errno("input");
    return text;
}

/* Sends the next line if there is room for it, and says whether it did. Empty ones are left out.
 * `stop` may share its `ok` with the answer before it, so it is not counted on to have one. */
static bool send_line(struct batch *batch)
{
    size_t length = next_line_length(batch);
    if (length == 0 || batch->stopping)
        return false;
    const uint8_t *bytes = queue_front(&batch->unsent);
    bool cancels = bytes[length - 1] == CANCEL;
    size_t waiting = batch->sent_bytes - first_sent(batch).length + length;
    if (batch->sent_bytes > 0 && waiting > MOST_WAITING_BYTES && !cancels)
        return false;

    char *text = trimmed(bytes, length);
    if (text[0] != '\0' || memchr(bytes, '\0', length)) {
        batch->stopping = cancels || strcasecmp(text, "stop") == 0;
        while (cancels && batch->sent_bytes > 0)
            forget_first_sent(batch);
        struct line line = {length, text[0] != '#' && !batch->stopping};
        queue_put(&batch->sent, &line, sizeof line);
        batch->sent_bytes += length;
        machine_send(batch->session->machine, bytes, length);
    }
    free(text);
    queue_take(&batch->unsent, NULL, length);
    return true;
}

/* Returns whether all that was sent has been dealt with. */
static bool review_sent(struct batch *batch)
{
    if (machine_unsent(batch->session->machine) > 0) {
        batch->active_at_us = machine_us(batch->session->machine);
        return false;
    }
    if (batch->sent_bytes > 0 && silence_us(batch) > LONGEST_SILENCE_US)
        forget_first_sent(batch);
    forget_unanswerable(batch);
    if (batch->sent_bytes == 0 && silence_us(batch) > STOP_SETTLES_US)
        batch->stopping = false;
    return batch->sent_bytes == 0 && !batch->stopping;
}

static void converse(struct batch *batch)
{
    batch->session->hear = hear_answer;
    while (!batch->has_banner) {
        if (!session_run(batch->session, STEP_US / 10))
            return;
        if (silence_us(batch) > LONGEST_SILENCE_US)
            die(EXIT_FAILURE, "the image printed no banner");
    }
    do {
        bool idle = review_sent(batch);
        if (next_line_length(batch) == 0) {
            if (idle && batch->input < 0)
                return;
            read_input(batch, idle);
        }
        while (send_line(batch)) {
        }
    } while (session_run(batch->session, STEP_US));
}

static void narrate(struct batch *batch)
{
    batch->session->hear = hear_narration;
    while (!batch->demos_over && session_run(batch->session, STEP_US))
        if (silence_us(batch) > LONGEST_DEMO_SILENCE_US)
            die(EXIT_FAILURE, "the image narrates no demos; --time runs it for a fixed time");
}

/* Passes over a byte-order mark and empty lines, and says whether anything follows them. */
static bool has_input(struct batch *batch)
{
    struct queue *unsent = &batch->unsent;
    while (queue_length(unsent) == 0 && batch->input >= 0 && session_run(batch->session, 0)) {
        read_input(batch, true);
        size_t mark = strlen(BYTE_ORDER_MARK);
        if (queue_length(unsent) >= mark && memcmp(queue_front(unsent), BYTE_ORDER_MARK, mark) == 0)
            queue_take(unsent, NULL, mark);
        while (queue_length(unsent) > 0 && isspace(*queue_front(unsent)))
            queue_take(unsent, NULL, 1);
    }
    return queue_length(unsent) > 0;
}

void batch_run(struct session *session, int input)
{
    struct batch batch = {.session = session, .input = input};
    uint64_t time_limit_us = session->options->time_limit_us;
    session->listener = &batch;
    if (has_input(&batch))
        converse(&batch);
    else if (time_limit_us == 0)
        narrate(&batch);
    session->hear = NULL;
    session->listener = NULL;
    session_run(session,
                time_limit_us == 0 && session->options->png ? DISPLAYS_SETTLE_US : time_limit_us);
    queue_free(&batch.unsent);
    queue_free(&batch.sent);
}
