/* Random data sets: fair, eventful, and the same for ever. */
#include "engine/race/races.h"
#include "engine/race/random.h"

enum { SEEDS = 2000 };

static RaceData generate(uint32_t seed, size_t count, int rows, int columns)
{
    const RaceTrack track = race_track_of(rows, columns);
    RaceData data;
    Error error;
    assert_true(race_random(seed, count, &track, &data, &error));
    return data;
}

static void assert_worth_watching(size_t count, int rows, int columns)
{
    unsigned wins[RACERS] = {0};
    unsigned races_with[RACE_RESULTS] = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        RaceData data = generate(seed, count, rows, columns);
        RaceRun *run = races_play(&data);
        const RaceSummary outcome = race_outcome(run);
        wins[outcome.winner] += outcome.won;
        for (RaceResult result = RACE_MOVED; result <= RACE_OVER; result++)
            races_with[result] +=
                race_filter_count(run, (RaceFilter){RACE_BOTH_RACERS, 1U << result}) > 0;
        race_run_free(run);
        race_data_free(&data);
    }
    const unsigned won = wins[RACER_A] + wins[RACER_B];
    assert_in_range(won, SEEDS * 40 / 100, SEEDS * 60 / 100);
    /* Three standard deviations, for a thousand fair tosses. */
    assert_in_range(wins[RACER_A], won / 2 - 48, won / 2 + 48);
    for (RaceResult result = RACE_MOVED; result <= RACE_OVER; result++)
        assert_in_range(races_with[result], SEEDS / 20, SEEDS);
}

static void about_half_have_a_winner_and_every_result_occurs(void **state)
{
    (void)state;
    assert_worth_watching(RACE_ANY_COUNT, 7, 10);
    assert_worth_watching(RACE_ANY_COUNT, 3, 5);
    assert_worth_watching(RACE_ANY_COUNT, 100, 100);
    assert_worth_watching(25, 7, 10);
    assert_worth_watching(100, 7, 10);
}

/* If this fails, the generator has changed: mend it, not the test. */
static void a_seed_never_changes(void **state)
{
    (void)state;
    RaceData data = generate(1, RACE_ANY_COUNT, 7, 10);
    assert_string_equal(races_spell(&data).text,
                        "23 25: AF AF BF AU AF AF AD AD AF AD BD AF AD AF BD AU AD AF BU BF BD BD "
                        "AD BD AF BF AD BF AD AF BF BD BF BF AF AD AU AF BD");
    race_data_free(&data);
    data = generate(UINT32_MAX, 12, 2, 4);
    assert_string_equal(races_spell(&data).text, "11 9: AU AU AF BF AU BD BF BU AU AF AF BU");
    race_data_free(&data);
}

static void counts_and_tracks_are_checked(void **state)
{
    (void)state;
    RaceData data = generate(3, 0, 1, 2);
    assert_int_equal(data.count, 0);
    const RaceTrack track = data.track;
    race_data_free(&data);
    Error error;
    assert_false(race_random(3, RACE_MAX_INSTRUCTIONS + 1, &track, &data, &error));
    assert_contains(error.message, "at most 10,000,000");
    assert_false(race_random(3, 5, &(RaceTrack){.rows = 1, .columns = 1}, &data, &error));
    assert_contains(error.message, "columns");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(about_half_have_a_winner_and_every_result_occurs),
        cmocka_unit_test(a_seed_never_changes),
        cmocka_unit_test(counts_and_tracks_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
