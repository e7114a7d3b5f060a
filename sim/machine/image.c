/* Reads Intel hex and ELF files. simavr's readers accept damaged ones, or abort. */
#include "sim/machine/internal.h"

#include <ctype.h>
#include <errno.h>
#include <gelf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEX_DATA, HEX_END, HEX_SEGMENT, HEX_START_SEGMENT, HEX_LINEAR, HEX_START_LINEAR };
enum { HEX_HEADER_BYTES = 4, HEX_LONGEST_RECORD = HEX_HEADER_BYTES + 255 + 1 };
enum { ELF_RAM_ORIGIN = 0x800000, ELF_FAMILY_MASK = 0x7F, ELF_FAMILY_WITH_LONG_PC = 6 };

struct loader {
    struct machine *m;
    const char *path;
    uint32_t limit, lowest;
};

static bool store(struct loader *loader, uint32_t address, const void *bytes, uint32_t count)
{
    if (count == 0)
        return true;
    if (address > loader->limit || count > loader->limit - address)
        return fail("%s: too large for the %s, which has room for %u bytes", loader->path,
                    loader->m->config.board->name, loader->limit);
    memcpy(loader->m->avr->flash + address, bytes, count);
    if (address < loader->lowest)
        loader->lowest = address;
    return true;
}

/* Returns what is wrong with a record, or NULL. */
static const char *parse_record(const char *text, uint8_t record[HEX_LONGEST_RECORD])
{
    if (*text++ != ':')
        return "it is neither Intel hex nor ELF";
    unsigned length = 0;
    uint8_t sum = 0;
    for (; isxdigit((uint8_t)text[0]) && isxdigit((uint8_t)text[1]); text += 2) {
        if (length == HEX_LONGEST_RECORD)
            return "the record is too long";
        record[length] = (uint8_t)strtoul((char[]){text[0], text[1], 0}, NULL, 16);
        sum += record[length++];
    }
    if (text[strspn(text, " \t\r\n")] != '\0')
        return "the record is not pairs of hex digits";
    if (length <= HEX_HEADER_BYTES || length != HEX_HEADER_BYTES + record[0] + 1u)
        return "the record has the wrong length";
    if (sum != 0)
        return "the checksum is wrong";
    return record[3] > HEX_START_LINEAR ? "the record's type is unknown" : NULL;
}

static bool load_hex(struct loader *loader, FILE *file)
{
    char line[2 * HEX_LONGEST_RECORD + 64];
    uint32_t base = 0;
    for (unsigned number = 1; fgets(line, sizeof line, file); number++) {
        const char *text = line + strspn(line, "\xEF\xBB\xBF \t\r\n");
        if (*text == '\0')
            continue;
        uint8_t record[HEX_LONGEST_RECORD] = {0};
        const char *problem = parse_record(text, record);
        if (problem)
            return fail("%s, line %u: %s", loader->path, number, problem);

        const uint8_t *data = record + HEX_HEADER_BYTES;
        uint8_t type = record[3];
        if (type == HEX_END)
            return true;
        if (type == HEX_SEGMENT || type == HEX_LINEAR)
            base = (uint32_t)(data[0] << 8 | data[1]) << (type == HEX_SEGMENT ? 4 : 16);
        if (type == HEX_DATA &&
            !store(loader, base + (record[1] << 8 | record[2]), data, record[0]))
            return false;
    }
    if (ferror(file))
        return fail("%s: %s", loader->path, strerror(errno));
    return fail("%s: empty or cut short: it has no end record", loader->path);
}

static bool load_segments(struct loader *loader, Elf *elf)
{
    GElf_Ehdr header;
    size_t size;
    const char *contents = elf_rawfile(elf, &size);
    if (!contents || !gelf_getehdr(elf, &header))
        return fail("%s: damaged ELF file: %s", loader->path, elf_errmsg(-1));
    if (header.e_machine != EM_AVR)
        return fail("%s: not a program for an AVR", loader->path);
    bool long_pc = (header.e_flags & ELF_FAMILY_MASK) == ELF_FAMILY_WITH_LONG_PC;
    if (long_pc != (loader->m->avr->address_size == 3))
        return fail("%s: built for another chip than the %s", loader->path, loader->m->avr->mmcu);

    for (int i = 0; i < header.e_phnum; i++) {
        GElf_Phdr part;
        if (!gelf_getphdr(elf, i, &part) || part.p_offset + part.p_filesz > size)
            return fail("%s: the ELF file is cut short", loader->path);
        if (part.p_type == PT_LOAD && part.p_paddr < ELF_RAM_ORIGIN &&
            !store(loader, part.p_paddr, contents + part.p_offset, part.p_filesz))
            return false;
    }
    return true;
}

static bool load_elf(struct loader *loader, FILE *file)
{
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(fileno(file), ELF_C_READ, NULL);
    bool loaded = load_segments(loader, elf);
    elf_end(elf);
    return loaded;
}

bool load_image(struct machine *m, const char *path, uint32_t limit, uint32_t *start)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail("%s: %s", path, strerror(errno));
    struct loader loader = {.m = m, .path = path, .limit = limit, .lowest = UINT32_MAX};
    bool is_elf = ungetc(getc(file), file) == ELFMAG0;
    bool loaded = is_elf ? load_elf(&loader, file) : load_hex(&loader, file);
    fclose(file);
    *start = loader.lowest;
    return loaded && (loader.lowest != UINT32_MAX || fail("%s: it holds no program", path));
}
