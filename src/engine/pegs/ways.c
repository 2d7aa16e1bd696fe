#include "engine/pegs/ways.h"

#include <string.h>

/* Long division, 32 bits at a time. Gives the remainder. */
static unsigned divide_by_ten(PegsWays *ways)
{
    const uint64_t middle = ways->high % 10 << 32 | ways->low >> 32;
    const uint64_t bottom = middle % 10 << 32 | (ways->low & UINT32_MAX);
    *ways = (PegsWays){middle / 10 << 32 | bottom / 10, ways->high / 10};
    return (unsigned)(bottom % 10);
}

Phrase pegs_ways_digits(PegsWays ways)
{
    char digits[40] = "";
    char *first = &digits[sizeof digits - 1];
    do
        *--first = (char)('0' + divide_by_ten(&ways));
    while (pegs_ways_any(ways));
    return text_phrase("%s", first);
}

Phrase pegs_ways_grouped(PegsWays ways)
{
    return text_group_digits(pegs_ways_digits(ways).text);
}

Phrase pegs_ways_counted(PegsWays ways)
{
    return text_phrase("%s way%s", pegs_ways_grouped(ways).text,
                       ways.low == 1 && !ways.high ? "" : "s");
}

Phrase pegs_ways_brief(PegsWays ways)
{
    const Phrase digits = pegs_ways_digits(ways);
    const int length = (int)strlen(digits.text);
    if (length <= 6)
        return text_group_digits(digits.text);
    if (length > 15)
        return text_phrase("%c.%ce%d", digits.text[0], digits.text[1], length - 1);
    const int whole = (length - 1) % 3 + 1;
    return text_phrase("%.*s.%c%c", whole, digits.text, digits.text[whole],
                       "MBT"[(length - 7) / 3]);
}
