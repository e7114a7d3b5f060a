/* What the exhibit remembers through power cuts, resets and failing EEPROM. */
#include "firmware/store/store.h"
#include "tests/host/rig.h"
#include "tests/host/stored.h"

enum { MOST_SECONDS_LOST = 300, CONTENT_BYTES = AT_CHECKSUM - AT_SETTINGS };

static void load_fixture(void)
{
    fake_new_board();
    FILE *image = fopen("tests/fixtures/eeprom-format-1.bin", "rb");
    EXPECT(image != NULL && fread(fake.eeprom.cells, EEPROM_BYTES, 1, image) == 1, "no image");
    fclose(image);
    power_cycle();
}

TEST(the_image_of_format_1_opens_whole)
{
    char *blank = strdup(format("\n%s%s", ask("get"), ask("status")));
    load_fixture();
    char *opened = strdup(format("\n%s%s", ask("get"), ask("status")));
    FILE *expected = fopen("tests/fixtures/eeprom-format-1.txt", "r");
    assert_non_null(expected);
    unsigned lines = 0;
    for (char line[64]; fgets(line, sizeof line, expected) != NULL; lines++) {
        EXPECT(strstr(opened, format("\n%s", line)), "expected %sin%s", line, opened);
        EXPECT(!strstr(blank, format("\n%s", line)), "a blank board too has %s", line);
    }
    assert_int_equal(lines, 35);
    fclose(expected);
    free(blank);
    free(opened);
}

TEST(saves_are_laid_out_as_documented)
{
    assert_int_equal(stored_crc((const uint8_t *)"123456789", 9), 0x6f91); /* Its check value. */
    for (unsigned save = 1; save <= 2 * SLOT_COUNT; save++) {
        tell("set brightness %u", 50 + save);
        run_ms(500);
        const uint8_t *slot = stored_newest();
        assert_ptr_equal(slot, &fake.eeprom.cells[save % SLOT_COUNT * SLOT_BYTES]);
        assert_int_equal(stored_number(slot + AT_SEQUENCE, 3), save);
        assert_int_equal(slot[AT_BRIGHTNESS], 50 + save);
        assert_int_equal(slot[AT_EVENTS - 1], 0xff);
    }
}

TEST(a_value_out_of_range_resets_that_setting_alone)
{
    load_fixture();
    stored_patch(AT_BRIGHTNESS, 1, 0xff);
    power_cycle();
    assert_string_equal(setting("brightness"), "25");
    assert_string_equal(setting("power"), "2500");
}

TEST(a_setting_from_a_later_version_survives_a_save)
{
    load_fixture();
    stored_patch(AT_EVENTS - 1, 1, 7);
    power_cycle();
    stored_save();
    assert_int_equal(stored_newest()[AT_EVENTS - 1], 7);
}

TEST(any_bytes_as_settings_are_safe_to_run)
{
    uint64_t seed = 85;
    for (unsigned round = 0; round < 200; round++) {
        load_fixture();
        for (unsigned at = AT_SETTINGS; at < AT_SPARE; at++) {
            stored_patch(at, 1, random_below(&seed, round % 2 ? 256 : 5));
        }
        power_cycle();
        hurry_ms(2000);
        const char *lines = ask("get");
        fake_serial_send(lines, strlen(lines) - strlen("ok\n"));
        assert_null(strstr(listen(), "error"));
    }
}

/* Settings, counters and temple, as the store alone finds them after a power cut. */
static const uint8_t *content_after_power_cut(void)
{
    fake_power_cycle();
    store_start();
    return (const uint8_t *)&record + AT_SETTINGS;
}

static bool write_next_byte(void)
{
    uint64_t writes = fake.eeprom.writes;
    for (unsigned poll = 0; poll < 3 && fake.eeprom.writes == writes; poll++) {
        fake_eeprom_finish_write();
        store_poll();
    }
    return fake.eeprom.writes != writes;
}

static void change_much(uint8_t brightness)
{
    record.settings.brightness = brightness;
    record.settings.idle_seconds += 257;
    for (uint8_t counter = 0; counter < EVENT_COUNTERS; counter++) {
        store_add(counter, 255);
    }
    store_count_second();
    store_save();
}

/* Cuts the power at each write of the next save, with that cell left in each of its 256 states. */
static void cut_every_write(void)
{
    const struct fake_eeprom before = fake.eeprom;
    uint8_t old[CONTENT_BYTES], new[CONTENT_BYTES];
    memcpy(old, content_after_power_cut(), sizeof old);
    for (unsigned cut = 1;; cut++) {
        fake.eeprom = before;
        content_after_power_cut();
        change_much(77);
        memcpy(new, (const uint8_t *)&record + AT_SETTINGS, sizeof new);
        for (unsigned write = 0; write < cut; write++) {
            if (!write_next_byte()) {
                assert_true(cut > EVENT_COUNTERS);
                assert_memory_equal(content_after_power_cut(), new, sizeof new);
                return;
            }
        }
        for (unsigned value = 0; value < 256; value++) {
            /* It ends on a different state each time, for the save that follows. */
            fake.eeprom.cells[fake.eeprom.last_written] = value + 37 * cut;
            const uint8_t *found = content_after_power_cut();
            EXPECT(memcmp(found, old, sizeof old) == 0 || memcmp(found, new, sizeof new) == 0,
                   "a mix after write %u", cut);
        }
        change_much(78);
        while (write_next_byte()) {
        }
        assert_int_equal(content_after_power_cut()[AT_BRIGHTNESS - AT_SETTINGS], 78);
    }
}

TEST(a_power_cut_in_the_first_saves_leaves_the_old_or_the_new)
{
    cut_every_write();
    cut_every_write();
}

TEST(a_power_cut_in_a_full_ring_leaves_the_old_or_the_new)
{
    load_fixture();
    cut_every_write();
    stored_patch(AT_SEQUENCE, 3, 0x0bffff); /* The next number differs in every byte. */
    uint8_t *newest = stored_newest();
    memmove(&fake.eeprom.cells[0x0bffff % SLOT_COUNT * SLOT_BYTES], newest, SLOT_BYTES);
    cut_every_write();
}

TEST(a_power_cut_loses_at_most_five_minutes)
{
    stored_save();
    for (unsigned second = 1; second <= 3 * MOST_SECONDS_LOST; second++) {
        hurry_ms(1000);
        assert_true(fake.now_us / 1000000 - stored_number(stored_newest() + AT_TEMPLE, 5) <=
                    MOST_SECONDS_LOST);
    }
}

TEST(a_change_in_the_middle_of_a_save_is_stored_too)
{
    for (unsigned wait_ms = 0; wait_ms < 120; wait_ms += 3) {
        tell("set idle %u", 1000 + wait_ms);
        run_ms(wait_ms);
        tell("set power %u", 1000 + wait_ms);
        run_ms(1900);
        power_cycle();
        assert_int_equal(atoi(setting("idle")), 1000 + wait_ms);
        assert_int_equal(atoi(setting("power")), 1000 + wait_ms);
    }
}

TEST(a_counter_that_never_rests_neither_stalls_a_save_nor_wears_a_cell)
{
    tell("set brightness 77");
    for (unsigned ms = 0; ms < 2000; ms++) {
        fake_serial_garble();
        fake.sleep_us = 1000;
        turn();
    }
    EXPECT(stored_worst_wear() <= 2, "one save wrote a cell %u times", stored_worst_wear());
    power_cycle();
    assert_string_equal(setting("brightness"), "77");
}

TEST(foreign_data_gives_the_defaults_and_saving_works)
{
    char *factory = strdup(ask("get"));
    uint64_t seed = 1024;
    for (unsigned round = 0; round < 40; round++) {
        fake_new_board();
        for (unsigned cell = 0; cell < EEPROM_BYTES; cell++) {
            /* All zeros, all ones, then noise in which every slot claims to be of format 1. */
            fake.eeprom.cells[cell] = round < 2           ? round
                                      : cell % SLOT_BYTES ? random_next(&seed)
                                                          : 1;
        }
        power_cycle();
        assert_string_equal(ask("get"), factory);
        EXPECT_STATUS("temple", "0");
        tell("set brightness 77");
        run_ms(1900);
        power_cycle();
        assert_string_equal(setting("brightness"), "77");
    }
    free(factory);
}

TEST(a_flipped_bit_falls_back_to_the_record_before)
{
    load_fixture();
    uint8_t *newest = stored_newest();
    for (unsigned bit = 0; bit < 8 * SLOT_BYTES; bit++) {
        newest[bit / 8] ^= 1 << bit % 8;
        assert_int_equal(content_after_power_cut()[AT_BRIGHTNESS - AT_SETTINGS], 50);
        newest[bit / 8] ^= 1 << bit % 8;
    }
}

TEST(saving_passes_over_a_worn_cell)
{
    for (unsigned at = 0; at < SLOT_BYTES; at++) {
        load_fixture();
        unsigned next_slot = ((stored_newest() - fake.eeprom.cells) / SLOT_BYTES + 1) % SLOT_COUNT;
        fake.eeprom.cells[next_slot * SLOT_BYTES + at] ^= 0x5a;
        fake.eeprom.worn[next_slot * SLOT_BYTES + at] = true;
        tell("set leds off");
        run_ms(1900);
        power_cycle();
        assert_string_equal(setting("leds"), "off");
    }
}

TEST(the_last_good_record_is_spared_when_all_other_slots_are_worn)
{
    load_fixture();
    size_t good = (stored_newest() - fake.eeprom.cells) / SLOT_BYTES;
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        fake.eeprom.worn[slot * SLOT_BYTES + AT_BRIGHTNESS] = slot != good;
    }
    for (unsigned brightness = 1; brightness <= 15; brightness++) {
        tell("set brightness %u", brightness);
        stored_save();
        assert_int_equal(fake.eeprom.wear[good * SLOT_BYTES + AT_CHECKSUM], 0);
    }
    power_cycle();
    assert_string_equal(setting("brightness"), "80");
}

TEST(a_reset_loses_nothing_and_is_counted)
{
    press_each("AAB");
    hurry_ms(10300);
    assert_int_equal(fake.eeprom.writes, 0);
    reset();
    reset();
    EXPECT_STATUS("presses-a", "2");
    EXPECT_STATUS("temple", "10");
    EXPECT_STATUS("restarts", "2");
    stored_save();
    power_cycle();
    EXPECT_STATUS("restarts", "2");
}

TEST(a_save_goes_on_after_a_reset)
{
    for (unsigned wait_ms = 0; wait_ms < 100; wait_ms += 2) {
        tell("set idle %u", 1000 + wait_ms);
        run_ms(wait_ms);
        reset();
        run_ms(1500);
        power_cycle();
        assert_int_equal(atoi(setting("idle")), 1000 + wait_ms);
    }
}

TEST(frequent_resets_do_not_put_saving_off)
{
    for (unsigned round = 0; round < 100; round++) {
        hurry_ms(10300);
        reset();
    }
    power_cycle();
    assert_in_range(status_number("temple"), 1000 - MOST_SECONDS_LOST, 1000);
}

TEST(counters_stay_at_their_top)
{
    stored_save();
    for (unsigned counter = 0; counter < EVENT_COUNTERS; counter++) {
        stored_patch(AT_EVENTS + 3 * counter, 3, 0xfffffe);
    }
    stored_patch(AT_SECONDS_RUN, 4, 0xfffffffe);
    stored_patch(AT_TEMPLE, 5, 0xfffffffffe);
    power_cycle();
    for (unsigned round = 0; round < 3; round++) {
        tell("play hanoi 1");
        press_each("AB");
        tell("show temple");
        hurry_ms(2000);
        reset();
    }
    static const char *const names[] = {"hanoi-begun", "hanoi-won", "presses-a", "restarts"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        EXPECT_STATUS(names[i], "16777215");
    }
    EXPECT_STATUS("cindy-begun", "16777214");
    assert_int_equal(status_number("hours"), 0xffffffff / 3600);
    assert_int_equal(status_number("temple"), 0xffffffffff);
}

int main(void)
{
    const struct CMUnitTest store[] = {
        ON_NEW_BOARD(the_image_of_format_1_opens_whole),
        ON_NEW_BOARD(saves_are_laid_out_as_documented),
        ON_NEW_BOARD(a_value_out_of_range_resets_that_setting_alone),
        ON_NEW_BOARD(a_setting_from_a_later_version_survives_a_save),
        ON_NEW_BOARD(any_bytes_as_settings_are_safe_to_run),
        ON_NEW_BOARD(a_power_cut_in_the_first_saves_leaves_the_old_or_the_new),
        ON_NEW_BOARD(a_power_cut_in_a_full_ring_leaves_the_old_or_the_new),
        ON_NEW_BOARD(a_power_cut_loses_at_most_five_minutes),
        ON_NEW_BOARD(a_change_in_the_middle_of_a_save_is_stored_too),
        ON_NEW_BOARD(a_counter_that_never_rests_neither_stalls_a_save_nor_wears_a_cell),
        ON_NEW_BOARD(foreign_data_gives_the_defaults_and_saving_works),
        ON_NEW_BOARD(a_flipped_bit_falls_back_to_the_record_before),
        ON_NEW_BOARD(saving_passes_over_a_worn_cell),
        ON_NEW_BOARD(the_last_good_record_is_spared_when_all_other_slots_are_worn),
        ON_NEW_BOARD(a_reset_loses_nothing_and_is_counted),
        ON_NEW_BOARD(a_save_goes_on_after_a_reset),
        ON_NEW_BOARD(frequent_resets_do_not_put_saving_off),
        ON_NEW_BOARD(counters_stay_at_their_top),
    };
    return cmocka_run_group_tests(store, NULL, NULL);
}
