#include "sim/cli/die.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char last_words[1024];

static void say_last_words(void)
{
    fflush(NULL);
    if (last_words[0] != '\0')
        fprintf(stderr, "benares-sim: %s\n", last_words);
}

void die_prepare(void)
{
    atexit(say_last_words);
}

void die(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(last_words, sizeof last_words, format, arguments);
    va_end(arguments);
    exit(status);
}

void die_of_errno(const char *subject)
{
    die(EXIT_FAILURE, "%s: %s", subject, strerror(errno));
}
