// In each round of a race, every guess still in it is played out to the end by a narrower search
// of the same kind. The best third go on to the next round, where that search is three times as
// wide. All arithmetic is in integers, so every machine finds the same tree.
#include "race.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <time.h>

#include "guesses.h"
#include "memo.h"

enum {
    NARROWING = 3,
    WIDENING = 4,        // of a shortlist near the last guess, where playing out is quick
    DEPTH_WIDTH = 729,   // of the search for FEWEST_LATE, where LEAST_TOTAL leaves a secret late
    DEPTH_FINAL = 9,     // the least room in a round of it: a late secret is hard to foresee
    TIGHT_LEFT = 5,      // with more guesses left, that search is too slow to run unless it must
    LATE_PENALTY = 3,    // in guesses. It is mild, since a wider round often saves a late secret
    FEW = 14,            // among more secrets, hardly any guess tells them all apart
    SMALL_TRIES = 256,   // the most guesses from outside a small set that are played out
    REPORT_EVERY_S = 10,
    UNIT = 1000,         // estimates are in thousandths of a guess
};

static const Result NOTHING_FOUND = {.total = INT_MAX / 2, .late = UINT16_MAX};

// The mean guesses that good play needs to find one secret among so many, read off a tree.
static const struct {
    int64_t size, mean;
} MEANS[] = {{1, 1000},    {2, 1500},    {3, 1700},    {4, 1830},    {6, 1980},
             {10, 2140},   {14, 2270},   {20, 2410},   {28, 2545},   {40, 2690},
             {64, 2890},   {100, 3080},  {170, 3320},  {300, 3570},  {550, 3830},
             {1000, 4080}, {2000, 4380}, {4000, 4680}, {8000, 5020}, {MAX_NUMBERS, 5680}};

static Costs work, cubes;  // rank guesses for LEAST_TOTAL, and for FEWEST_LATE

void init_race(void) {
    for (int64_t size = 1, row = 0; size <= MAX_NUMBERS; size++) {
        if (size > MEANS[row + 1].size) row++;
        int64_t rise = MEANS[row + 1].mean - MEANS[row].mean;
        int64_t run = MEANS[row + 1].size - MEANS[row].size;
        work[size] = size * MEANS[row].mean + size * rise * (size - MEANS[row].size) / run;
        cubes[size] = size * size * size;
    }
}

static int root(int number) {
    int result = 0;
    while ((result + 1) * (result + 1) <= number) result++;
    return result;
}

static int score(Result result) { return result.total + LATE_PENALTY * result.late; }

static void keep_better(Result *best, Result other) {
    if (other.late != best->late ? other.late < best->late : other.total < best->total)
        *best = other;
}

bool find_finisher(Set set, int left, Result *result) {
    if (set.size > FEW) return false;
    int fewest = set.size;
    for (int i = 0; fewest && i < set.size; i++) {
        uint32_t answers = 0;
        for (int j = 0; j < set.size; j++) answers |= 1 << answer(set.members[j], set.members[i]);
        int repeats = set.size - __builtin_popcount(answers);
        if (repeats >= fewest) continue;
        fewest = repeats;
        *result = (Result){2 * set.size - 1 + repeats, 0, set.members[i]};
    }
    return fewest <= 1 && left >= 1 + (set.size > 1) + fewest;
}

// Plays a guess out. Gives up, with NOTHING_FOUND, as soon as its score must pass the limit.
static Result play_out(Question question, Number guess, int limit) {
    if (question.goal == IN_TIME) {  // saving late secrets is slow, and only adds to the total
        Question relaxed = {LEAST_TOTAL, question.set, question.left, question.width};
        if (play_out(relaxed, guess, INT_MAX).total > limit) return NOTHING_FOUND;
    }
    Number storage[question.set.size];
    Partition partition = split(question.set, guess, storage);
    bool counts_total = question.goal != FEWEST_LATE;
    Result result = {counts_total ? question.set.size : 0, 0, guess};
    // At best one secret of a part is found by the next guess, and the others by the one after.
    for (int i = 0; counts_total && i < partition.count; i++)
        result.total += 2 * partition.parts[i].size - 1;
    question.left--;
    for (int i = 0; i < partition.count && score(result) <= limit; i++) {
        question.set = partition.parts[i];
        Result part = search(question);
        result.late += part.late;
        if (counts_total) result.total += part.total - (2 * question.set.size - 1);
    }
    return score(result) <= limit ? result : NOTHING_FOUND;
}

// Branch and bound: a guess takes at least 2n + repeats in all, and 1 less if it may be right.
static Result search_small(Question question) {
    Set set = question.set;
    uint8_t repeats[PADDED_NUMBERS];
    Number first;
    int fewest = count_repeats(set, repeats, &first), tries = SMALL_TRIES;
    // With two guesses left, each secret that repeats another's answer is late.
    if (!fewest || question.left == 2) return (Result){2 * set.size + fewest, fewest, first};
    Result best = NOTHING_FOUND;
    for (int level = fewest; level < set.size && tries; level++) {
        for (int i = 0; i < set.size; i++)
            if (repeats[set.members[i]] == level)
                keep_better(&best, play_out(question, set.members[i], score(best)));
        uint8_t *next = repeats, *end = repeats + number_count;
        for (; tries && (next = memchr(next, level, end - next)); next++, tries--) {
            if (!best.late && best.total <= 2 * set.size + level) return best;
            keep_better(&best, play_out(question, next - repeats, score(best)));
        }
    }
    return best;
}

// The worst score with which a guess may still win a later round.
static int within_reach(Question question, int lead) {
    if (question.goal == FEWEST_LATE) return 2 * lead + 3 * LATE_PENALTY;
    return lead + root(question.set.size) * 3 / 4;
}

typedef struct {
    Number *guesses;  // those still in it. After a round, the best come first
    int count;
    int room;     // the most that may be in this round
    int perfect;  // how many left no secret late in the last round of FEWEST_LATE
    int wanted;   // so many perfect ones end the race
    Result best;
} Race;

static void report_progress(Question round, int done, int count) {
    static long reported_s;
    if (round.set.size < LARGE_SET || clock() / CLOCKS_PER_SEC < reported_s + REPORT_EVERY_S) return;
    reported_s = clock() / CLOCKS_PER_SEC;
    fprintf(stderr, "     %5lds trying guess %d of %d on %d secrets, at width %d\n", reported_s,
            done + 1, count, round.set.size, round.width);
}

static void run_round(Race *race, Question question, bool only_best_counts) {
    Result results[race->count];
    int limit = score(NOTHING_FOUND) - 1, finished = 0;
    race->perfect = 0;
    for (int i = 0; i < race->count && race->perfect < race->wanted; i++) {
        report_progress(question, i, race->count);
        if (only_best_counts && (!race->best.late || question.goal == FEWEST_LATE))
            limit = score(race->best) - 1;
        Result result = play_out(question, race->guesses[i], limit);
        if (score(result) > limit) continue;
        keep_better(&race->best, result);
        race->perfect += !score(result);
        limit = MIN(limit, within_reach(question, score(result)));
        int at = finished++;
        for (; at && score(results[at - 1]) > score(result); at--) results[at] = results[at - 1];
        results[at] = result;
    }
    for (race->count = 0; race->count < finished; race->count++) {
        if (score(results[race->count]) > limit) break;
        race->guesses[race->count] = results[race->count].guess;
    }
}

static void run_race(Race *race, Question question) {
    Question round = question;
    for (round.width = 1; race->count; round.width *= NARROWING) {
        // With three guesses left the parts are searched alike at any width.
        bool is_final = question.left == 3 || round.width * NARROWING >= question.width;
        run_round(race, round, is_final && race->wanted == 1);
        if (is_final || race->perfect == race->wanted) return;
        race->room = MAX(race->room / NARROWING, race->wanted > 1 ? DEPTH_FINAL : 0);
        race->count = MIN(race->count, MAX(race->room, race->perfect));
    }
}

// Races the guesses whose parts look best, until `wanted` of them are perfect.
static Race race_shortlist(Question question, Number *guesses, int wanted, Result best) {
    int room = question.left == 3 ? WIDENING * question.width : question.width;
    bool by_total = question.goal == LEAST_TOTAL;
    uint64_t margin = UINT64_MAX;
    if (by_total && question.left > 3) margin = UNIT * root(question.set.size) * 3 / 2;
    int count = shortlist(question.set, by_total ? work : cubes, margin, room, guesses);
    if (!by_total && question.left == 4) {  // there the sizes of parts say least about depth
        room += WIDENING * question.width;
        count += shortlist_even(question.set, WIDENING * question.width, guesses + count);
    }
    Race race = {guesses, count, room, 0, wanted, best};
    run_race(&race, question);
    return race;
}

// Races, for their total, the guesses that a search for depth alone finds to be in time.
static Result race_in_time(Question question, Result best) {
    Question depth = {FEWEST_LATE, question.set, question.left, DEPTH_WIDTH};
    Result known = search(depth);  // if the guess before this one was in time, so is `known`
    Number guesses[1 + (1 + WIDENING) * DEPTH_WIDTH] = {known.guess};
    int count = !known.late, wanted = MAX(2, question.width / NARROWING);
    count += race_shortlist(depth, guesses + count, wanted, NOTHING_FOUND).perfect;
    Race race = {guesses, count, question.width, 0, 1, best};
    run_race(&race, question);
    return race.best;
}

// Whether a quick search leaves secrets late. The race for LEAST_TOTAL then drops good guesses in
// its early rounds, for late secrets that a wider round would have saved.
static bool is_tight(Question question) {
    Question quick = {LEAST_TOTAL, question.set, question.left, 1};
    return question.left <= TIGHT_LEFT && question.width >= DEPTH_WIDTH && search(quick).late;
}

static Result search_large(Question question) {
    Set set = question.set;
    if (question.left == 2) return (Result){3 * set.size - FEW, set.size - FEW, set.members[0]};
    if (question.goal == IN_TIME) {
        Result best = search((Question){LEAST_TOTAL, set, question.left, question.width});
        return best.late || is_tight(question) ? race_in_time(question, best) : best;
    }
    Question narrower = {question.goal, set, question.left, question.width / NARROWING};
    Result best = narrower.width ? search(narrower) : NOTHING_FOUND;
    if (question.goal == FEWEST_LATE && !best.late) return best;
    Number guesses[(1 + WIDENING) * question.width];
    return race_shortlist(question, guesses, 1, best).best;
}

Result search(Question question) {
    Result result;
    bool is_small = question.set.size <= MAX_SMALL_SET;
    if (find_finisher(question.set, question.left, &result)) return result;
    if (is_small) question = (Question){LEAST_TOTAL, question.set, question.left, 1};
    if (recall(question, &result)) return result;
    result = is_small ? search_small(question) : search_large(question);
    remember(question, result);
    return result;
}
