#include "hal/serial.h"

#include "hal/host/services.h"
#include <stdlib.h>
#include <string.h>

/* Grows as needed, and is always followed by a NUL. */
struct buffer {
    char *bytes;
    size_t length, room;
};

static struct buffer wire, output;
static size_t arrived;           /* Of the bytes on the wire. */
static uint64_t next_arrives_at; /* If there is another. */
static uint64_t all_sent_at;

static uint8_t queue[SERIAL_QUEUE_BYTES];
static unsigned queue_in, queue_out;
static uint8_t losses;

static void append(struct buffer *buffer, const void *bytes, size_t count)
{
    if (buffer->length + count >= buffer->room) {
        buffer->room = 2 * (buffer->length + count) + 1;
        buffer->bytes = realloc(buffer->bytes, buffer->room);
    }
    memcpy(buffer->bytes + buffer->length, bytes, count);
    buffer->length += count;
    buffer->bytes[buffer->length] = '\0';
}

static void receive(uint8_t byte)
{
    if (byte == SERIAL_CANCEL) {
        queue_out = queue_in;
    }
    if (queue_in - queue_out == SERIAL_QUEUE_BYTES) {
        losses++;
        byte = SERIAL_DAMAGE;
        queue_in--;
    }
    queue[queue_in++ % SERIAL_QUEUE_BYTES] = byte;
}

/* Does what the receive interrupt would have done by now. */
static void catch_up(void)
{
    for (; arrived < wire.length && next_arrives_at <= fake.now_us;
         next_arrives_at += FAKE_CHARACTER_US) {
        receive(wire.bytes[arrived++]);
    }
}

void serial_restart(void)
{
    wire.length = arrived = 0;
    queue_out = queue_in = 0;
    all_sent_at = losses = 0;
    fake_serial_forget();
}

uint64_t serial_wakes_at(void)
{
    return arrived < wire.length ? next_arrives_at : UINT64_MAX;
}

unsigned serial_waiting(void)
{
    catch_up();
    return queue_in - queue_out;
}

bool fake_serial_all_arrived(void)
{
    catch_up();
    return arrived == wire.length;
}

void fake_serial_send(const void *bytes, size_t count)
{
    if (fake_serial_all_arrived()) {
        wire.length = arrived = 0;
        next_arrives_at = fake.now_us + FAKE_CHARACTER_US;
    }
    append(&wire, bytes, count);
}

void fake_serial_garble(void)
{
    catch_up();
    losses++;
    receive(SERIAL_DAMAGE);
}

const char *fake_serial_output(size_t *length)
{
    *length = output.length;
    return output.bytes;
}

void fake_serial_forget(void)
{
    output.length = 0;
    append(&output, "", 0);
}

int16_t serial_read(void)
{
    return serial_waiting() != 0 ? queue[queue_out++ % SERIAL_QUEUE_BYTES] : SERIAL_NOTHING;
}

bool serial_take_cancel(void)
{
    bool is_next = serial_waiting() != 0 && queue[queue_out % SERIAL_QUEUE_BYTES] == SERIAL_CANCEL;
    queue_out += is_next;
    return is_next;
}

uint8_t serial_arrivals(void)
{
    catch_up();
    return (uint8_t)queue_in;
}

uint8_t serial_take_losses(void)
{
    catch_up();
    uint8_t taken = losses;
    losses = 0;
    return taken;
}

uint8_t serial_backlog(void)
{
    uint64_t left_us = all_sent_at > fake.now_us ? all_sent_at - fake.now_us : 0;
    return (uint8_t)((left_us + FAKE_CHARACTER_US - 1) / FAKE_CHARACTER_US);
}

void serial_write(uint8_t byte)
{
    if (serial_backlog() == SERIAL_QUEUE_BYTES) {
        fake.now_us += FAKE_CHARACTER_US;
    }
    all_sent_at = (all_sent_at > fake.now_us ? all_sent_at : fake.now_us) + FAKE_CHARACTER_US;
    append(&output, &byte, 1);
}
