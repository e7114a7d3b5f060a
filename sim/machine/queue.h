/* A queue of bytes that grows as needed. All zeros is an empty one. */
#pragma once
#include <stddef.h>
#include <stdint.h>

struct queue {
    uint8_t *bytes;
    size_t first, end, capacity;
};

void queue_put(struct queue *queue, const void *bytes, size_t count);

/* Takes up to `count` bytes, into `bytes` unless that is NULL, and returns how many. */
size_t queue_take(struct queue *queue, void *bytes, size_t count);

void queue_free(struct queue *queue);

/* The length of the first line with its line feed, or 0 if no line is complete. */
size_t queue_line_length(const struct queue *queue);

static inline size_t queue_length(const struct queue *queue)
{
    return queue->end - queue->first;
}

/* The waiting bytes lie in one piece, until the next queue_put(). */
static inline uint8_t *queue_front(const struct queue *queue)
{
    return queue->bytes + queue->first;
}
