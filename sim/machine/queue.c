#include "sim/machine/queue.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

static void make_room(struct queue *queue, size_t count)
{
    size_t length = queue_length(queue), capacity = 2 * (length + count) + 256;
    uint8_t *bytes = malloc(capacity);
    if (!bytes)
        err(EXIT_FAILURE, "queue");
    queue_take(queue, bytes, length);
    free(queue->bytes);
    *queue = (struct queue){.bytes = bytes, .end = length, .capacity = capacity};
}

void queue_put(struct queue *queue, const void *bytes, size_t count)
{
    if (queue->end + count >= queue->capacity)
        make_room(queue, count);
    memcpy(queue->bytes + queue->end, bytes, count);
    queue->end += count;
}

size_t queue_take(struct queue *queue, void *bytes, size_t count)
{
    if (count > queue_length(queue))
        count = queue_length(queue);
    if (bytes && count > 0)
        memcpy(bytes, queue_front(queue), count);
    queue->first += count;
    return count;
}

void queue_free(struct queue *queue)
{
    free(queue->bytes);
    *queue = (struct queue){0};
}

size_t queue_line_length(const struct queue *queue)
{
    if (queue_length(queue) == 0)
        return 0;
    const uint8_t *end = memchr(queue_front(queue), '\n', queue_length(queue));
    return end ? (size_t)(end - queue_front(queue)) + 1 : 0;
}
