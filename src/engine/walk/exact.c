/* Exact odds. Every opening (all but the last seven steps) is followed one by one, leaving out
 * mirror images, and each is finished by an ending, most of which have been seen before.
 *
 * Chances are whole numbers: a path of k steps has so many parts in 2 * 6^k. The last step's choice
 * changes nothing, and 2 * 6^24 fits in 64 bits. So nothing is rounded until the end, and the order
 * in which threads add things up does not matter. */
#include "engine/walk/ending.h"
#include "engine/walk/tally.h"

enum {
    REACH = WALK_MAX_LETTERS - 1,
    SPAN = 2 * REACH + 1,
    SYMMETRIES = 8,
    TASK_STEPS = 8,
    MAX_TASKS = 5916, /* the self-avoiding walks of TASK_STEPS steps */
    MEMO_BYTES = 128 << 20,
};

/* A square on the board turned by 45 degrees, where a step changes both u and v by one. */
typedef struct Spot {
    int u, v;
} Spot;

/* The free squares around the start. Only a spot whose u and v are both odd or both even is a
 * square, so (u, v) is bit v / 2 of rows[u]. */
typedef struct Field {
    uint32_t rows[SPAN];
} Field;

/* The first steps of a walk. */
typedef struct Opening {
    Field field;
    Spot head;
    int steps;
    uint64_t parts; /* its chance, with that of its mirror images */
} Opening;

/* What one thread has. */
typedef struct Counter {
    WalkMemo *memo;
    uint64_t stuck[WALK_MAX_LETTERS]; /* at letter k, in parts of 2 * 6^k */
} Counter;

typedef struct Search {
    int steps;         /* in a complete walk */
    int opening_steps; /* before the ending takes over */
    const Work *work;
    size_t task_count;
    Opening tasks[MAX_TASKS];
    Counter counters[WORK_MAX_THREADS];
} Search;

static const Spot start = {REACH, REACH};

static bool is_free(const Field *field, Spot spot)
{
    return field->rows[spot.u] >> (spot.v >> 1) & 1;
}

static void toggle(Field *field, Spot spot)
{
    field->rows[spot.u] ^= UINT32_C(1) << (spot.v >> 1);
}

static Field field_of(const Walk *walk)
{
    Field field = {{0}};
    const int reach = walk->letters - 1;
    for (int u = -reach; u <= reach; u++) {
        for (int v = -reach + ((u + reach) & 1); v <= reach; v += 2) {
            const WalkSquare square = {walk->path[0].row + (u + v) / 2,
                                       walk->path[0].col + (u - v) / 2};
            if (walk_square_after(walk, 0, square) == WALK_FREE)
                toggle(&field, (Spot){start.u + u, start.v + v});
        }
    }
    return field;
}

static inline int find_choices(const Field *field, Spot head, Spot choices[WALK_SIDES])
{
    int count = 0;
    for (int side = 0; side < WALK_SIDES; side++) {
        choices[count] = (Spot){head.u + (side & 2) - 1, head.v + 2 * (side & 1) - 1};
        count += is_free(field, choices[count]);
    }
    return count;
}

/* One of the eight rotations and reflections about the start. */
static Spot image_of(Spot spot, int symmetry)
{
    if (symmetry & 1)
        spot.u = SPAN - 1 - spot.u;
    if (symmetry & 2)
        spot.v = SPAN - 1 - spot.v;
    return symmetry & 4 ? (Spot){spot.v, spot.u} : spot;
}

/* A bit for each symmetry that leaves the field as it is. */
static unsigned symmetries_of(const Field *field)
{
    unsigned symmetries = (1U << SYMMETRIES) - 1;
    for (Spot spot = {0, 0}; spot.u < SPAN; spot.u++)
        for (spot.v = spot.u & 1; spot.v < SPAN; spot.v += 2)
            for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
                if (is_free(field, spot) != is_free(field, image_of(spot, symmetry)))
                    symmetries &= ~(1U << symmetry);
    return symmetries;
}

/* How many squares `spot` stands for: 0 if another stands for it. Narrows `symmetries` to those
 * that leave it in place. */
static int count_images(Spot spot, unsigned *symmetries)
{
    const int before = __builtin_popcount(*symmetries);
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        const Spot image = image_of(spot, symmetry);
        const int order = (image.u - spot.u) * SPAN + image.v - spot.v;
        if (order < 0 && *symmetries >> symmetry & 1)
            return 0;
        if (order != 0)
            *symmetries &= ~(1U << symmetry);
    }
    return before / __builtin_popcount(*symmetries);
}

static void list_tasks(Search *search, const Opening *opening, unsigned symmetries)
{
    if (opening->steps == MIN(TASK_STEPS, search->opening_steps)) {
        search->tasks[search->task_count++] = *opening;
        return;
    }
    Spot choices[WALK_SIDES];
    const int count = find_choices(&opening->field, opening->head, choices);
    if (count == 0)
        search->counters[0].stuck[opening->steps] += opening->parts;
    for (int i = 0; i < count; i++) {
        unsigned remaining = symmetries;
        const int images = count_images(choices[i], &remaining);
        Opening next = {opening->field, choices[i], opening->steps + 1,
                        opening->parts * WALK_STEP_PARTS * (uint64_t)images / (uint64_t)count};
        toggle(&next.field, next.head);
        if (images > 0)
            list_tasks(search, &next, remaining);
    }
}

static inline WalkPatch patch_around(const Field *field, Spot head, int steps)
{
    const uint32_t *rows = &field->rows[head.u - steps];
    const int left = head.v - steps;
    WalkPatch patch = {0, 0};
    for (int i = 0; i <= steps; i++)
        patch.outer |= (uint64_t)(rows[2 * i] >> (left >> 1) & 0xFF) << 8 * i;
    for (int i = 0; i < steps; i++)
        patch.inner |= (uint64_t)(rows[2 * i + 1] >> ((left + 1) >> 1) & 0x7F) << 8 * i;
    return patch;
}

static void follow(const Search *search, Counter *counter, Field *field, Spot head, int steps,
                   uint64_t parts)
{
    if (steps == search->opening_steps) {
        const int left = search->steps - steps;
        const WalkEnding ending = walk_ending(counter->memo, patch_around(field, head, left), left);
        for (int to_go = 1; to_go <= left; to_go++)
            counter->stuck[search->steps - to_go] += parts * ending.stuck[to_go];
        return;
    }
    Spot choices[WALK_SIDES];
    const int count = find_choices(field, head, choices);
    if (count == 0)
        counter->stuck[steps] += parts;
    for (int i = 0; i < count; i++) {
        toggle(field, choices[i]);
        follow(search, counter, field, choices[i], steps + 1, parts * walk_share(count));
        toggle(field, choices[i]);
    }
}

static bool run_task(void *context, size_t index, int thread)
{
    Search *search = context;
    Opening *task = &search->tasks[index];
    Counter counter = search->counters[thread];
    follow(search, &counter, &task->field, task->head, task->steps, task->parts);
    search->counters[thread] = counter;
    return work_continue(search->work, (double)(index + 1) / (double)search->task_count);
}

static WalkOdds sum_up(const Search *search)
{
    uint64_t ends[WALK_MAX_LETTERS] = {0};
    uint64_t stuck = 0;
    uint64_t scale = 1;
    uint64_t total = 2;
    for (int letter = search->steps - 1; letter >= 0; letter--, scale *= WALK_STEP_PARTS) {
        for (int thread = 0; thread < WORK_MAX_THREADS; thread++)
            ends[letter] += scale * search->counters[thread].stuck[letter];
        stuck += ends[letter];
        total = 2 * scale;
    }
    ends[search->steps] = total - stuck;
    WalkOdds odds = walk_odds_from_counts(ends, search->steps + 1, total);
    odds.exact = true;
    return odds;
}

static bool count_all(Search *search, Error *error)
{
    const int threads = work_threads(search->work);
    for (int thread = 0; thread < threads; thread++) {
        search->counters[thread].memo = walk_memo_create(MEMO_BYTES / (size_t)threads);
        if (!search->counters[thread].memo)
            return error_out_of_memory(error);
    }
    return work_spread(search->work, search->task_count, run_task, search) ||
           error_cancelled(error);
}

bool walk_odds_exact(const Walk *walk, const Work *work, WalkOdds *odds, Error *error)
{
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return error_out_of_memory(error);
    search->steps = walk->letters - 1;
    search->opening_steps = MAX(1, search->steps - WALK_ENDING_STEPS);
    search->work = work;
    const Opening root = {field_of(walk), start, 0, 2};
    if (search->steps > 0)
        list_tasks(search, &root, symmetries_of(&root.field));
    const bool done = search->steps < 2 || count_all(search, error);
    if (done)
        *odds = sum_up(search);
    for (int thread = 0; thread < WORK_MAX_THREADS; thread++)
        free(search->counters[thread].memo);
    free(search);
    return done;
}
