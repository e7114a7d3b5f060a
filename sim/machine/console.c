/* The host's end of the serial line. */
#include "sim/machine/internal.h"

#include <string.h>

static void send_frame(struct machine *m, uint16_t frame)
{
    queue_put(&m->to_board, &frame, sizeof frame);
    if (m->due[EVENT_RECEIVED] == NEVER)
        uart_start_receiving(m, m->avr->cycle);
}

void machine_send(struct machine *m, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        send_frame(m, ((const uint8_t *)bytes)[i]);
}

void machine_send_noise(struct machine *m, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint16_t byte = (uint16_t)random_below(m, 256);
        send_frame(m, random_below(m, 8) == 0 ? byte | UART_BAD_FRAME : byte);
    }
}

void machine_type(struct machine *m, const char *line)
{
    machine_send(m, line, strlen(line));
    machine_send(m, "\n", 1);
}

size_t machine_unsent(const struct machine *m)
{
    return queue_length(&m->to_board) / sizeof(uint16_t);
}

size_t machine_receive(struct machine *m, char *bytes, size_t size)
{
    return queue_take(&m->from_board, bytes, size);
}

void machine_discard_output(struct machine *m)
{
    queue_take(&m->from_board, NULL, SIZE_MAX);
}

bool machine_ends_answer(const char *line)
{
    return strcmp(line, "ok") == 0 || strncmp(line, "error:", strlen("error:")) == 0;
}

static bool has_line(struct machine *m, void *unused)
{
    (void)unused;
    return queue_line_length(&m->from_board) > 0;
}

/* Moves the next line to the end of the reply, as a string. */
static char *append_line(struct machine *m, uint64_t timeout_us)
{
    if (!machine_run_until(m, has_line, NULL, timeout_us))
        return NULL;
    size_t whole = queue_line_length(&m->from_board), length = whole - 1;
    const uint8_t *line = queue_front(&m->from_board);
    if (length > 0 && line[length - 1] == '\r')
        length--;
    size_t offset = queue_length(&m->reply);
    queue_put(&m->reply, line, length);
    queue_put(&m->reply, "", 1);
    queue_take(&m->from_board, NULL, whole);
    return (char *)queue_front(&m->reply) + offset;
}

const char *machine_read_line(struct machine *m, uint64_t timeout_us)
{
    queue_take(&m->reply, NULL, SIZE_MAX);
    return append_line(m, timeout_us);
}

const char *machine_ask(struct machine *m, const char *line, uint64_t timeout_us)
{
    uint64_t deadline = machine_us(m) + timeout_us;
    machine_discard_output(m);
    machine_type(m, line);
    queue_take(&m->reply, NULL, SIZE_MAX);
    for (bool ended = false; !ended;) {
        uint64_t now = machine_us(m);
        const char *last = append_line(m, deadline > now ? deadline - now : 0);
        if (!last)
            return NULL;
        ended = machine_ends_answer(last);
        m->reply.bytes[m->reply.end - 1] = '\n';
    }
    queue_put(&m->reply, "", 1);
    return (const char *)queue_front(&m->reply);
}
