/* Gathers the firmware's static data, so that a fake reset can put it back as it was at start-up.
 * What the sanitizers and gcov keep beside it must outlive a reset, and is taken out first. */
SECTIONS
{
    .instruments : { *firmware.a:*(.*.__gcov* .*.__odr_asan* .*..LASAN* .*..Lubsan* .*..LPBX*) }
    .firmware_ram : {
        firmware_ram_start = .;
        *firmware.a:*(.data .data.* .bss .bss.* COMMON)
        firmware_ram_end = .;
    }
}
INSERT AFTER .data;
