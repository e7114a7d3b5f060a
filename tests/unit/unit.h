/* cmocka, after the headers that it expects. */
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test that needs no fixture. */
#define TEST(name) static void name(__attribute__((unused)) void **state)
