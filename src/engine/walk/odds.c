#include "engine/walk/tally.h"

WalkOdds walk_odds_from_counts(const uint64_t *ends, int letters, uint64_t total)
{
    WalkOdds odds = {.letters = letters};
    for (int letter = 0; letter < letters; letter++) {
        odds.ends[letter] = (double)ends[letter] / (double)total;
        odds.mean_letters += (letter + 1) * odds.ends[letter];
    }
    odds.p_complete = odds.ends[letters - 1];
    return odds;
}

/* Written out by hand, because printf's decimal point follows the locale. */
Phrase walk_describe_chance(double chance)
{
    if (chance <= 0 || chance >= 1)
        return text_phrase("%d%%", chance <= 0 ? 0 : 100);
    enum { MOST_DECIMALS = 14 };
    int decimals = 2;
    uint64_t scale = 100;
    for (; decimals < MOST_DECIMALS && 100 * MIN(chance, 1 - chance) * (double)scale < 1;
         decimals++)
        scale *= 10;
    const unsigned long long units = (unsigned long long)(100 * chance * (double)scale + 0.5);
    return text_phrase("%llu.%0*llu%%", units / scale, decimals, units % scale);
}
