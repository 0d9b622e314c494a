#include "guesses.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

// Guesses are scored in blocks, with one in each byte of the machine's widest vector.
// No result depends on the width.
enum { LANES = __BIGGEST_ALIGNMENT__, MAX_BLOCKS = PADDED_NUMBERS / LANES };
typedef uint8_t Bytes __attribute__((vector_size(LANES)));

// For each guess of a block: what a secret's digit in a place adds to the hits (in the high
// four bits) and to the foxes (in the low four).
static Bytes worth[MAX_BLOCKS][MAX_PLACES][DIGITS];

void init_guesses(void) {
    for (int guess = 0; guess < number_count; guess++)
        for (int own = 0; own < places; own++)
            for (int place = 0; place < places; place++)
                worth[guess / LANES][place][digits_of[guess][own]][guess % LANES] =
                    0x10 + (place == own);
}

static inline Bytes score_block(int block, Number secret) {
    Bytes scores = {0};
    for (int place = 0; place < MAX_PLACES; place++)  // an unused place is worth nothing
        scores += worth[block][place][digits_of[secret][place]];
    return scores;
}

static inline bool any(Bytes flags) {
    uint64_t words[LANES / 8], all = 0;
    memcpy(words, &flags, LANES);
    for (int i = 0; i < LANES / 8; i++) all |= words[i];
    return all;
}

int count_repeats(Set set, uint8_t repeats[PADDED_NUMBERS], Number *best) {
    uint8_t fewest = set.size;
    for (int block = 0; fewest && block * LANES < number_count; block++) {
        Bytes scores[MAX_SMALL_SET], counts = {0};
        for (int i = 0; i < set.size; i++) {
            Bytes repeated = {0};
            scores[i] = score_block(block, set.members[i]);
            for (int j = 0; j < i; j++) repeated |= (Bytes)(scores[i] == scores[j]);
            counts -= repeated;  // true is -1
        }
        memcpy(repeats + block * LANES, &counts, LANES);
        if (!any((Bytes)(counts < fewest))) continue;
        for (int lane = 0; lane < LANES; lane++) {
            if (counts[lane] >= fewest) continue;
            fewest = counts[lane];
            *best = block * LANES + lane;
        }
    }
    return fewest;
}

// Counts, for each guess of a block, the secrets that give each answer.
static void count_answers(Set set, int block, uint16_t sizes[ANSWERS][LANES]) {
    static const uint8_t scores_by_code[ANSWERS] = {
        0x00, 0x10, 0x11, 0x20, 0x21, 0x22, 0x30, 0x31, 0x32, 0x33, 0x40,
        0x41, 0x42, 0x43, 0x44, 0x50, 0x51, 0x52, 0x53, 0x54, 0x55};
    for (int start = 0; start < set.size; start += UINT8_MAX) {
        Bytes counts[ANSWERS] = {0};
        for (int i = start; i < set.size && i < start + UINT8_MAX; i++) {
            Bytes scores = score_block(block, set.members[i]);
#pragma GCC unroll 21
            for (int code = 0; code < ANSWERS; code++)
                counts[code] -= (Bytes)(scores == scores_by_code[code]);  // true is -1
        }
        for (int code = 0; code < ANSWERS; code++) {
            uint8_t lanes[LANES];
            memcpy(lanes, &counts[code], LANES);
            for (int lane = 0; lane < LANES; lane++)
                sizes[code][lane] = (start ? sizes[code][lane] : 0) + lanes[lane];
        }
    }
}

enum { USUAL_PARTS = 16 };  // into which a good guess splits a few hundred secrets

typedef struct {
    uint64_t cost;
    uint32_t squares;  // the sum of the squares of its parts' sizes
    Number guess;
} Candidate;

// The sum of squares is quick to find, and rules most guesses out before they are costed.
static uint32_t loosen(uint32_t squares) { return squares + squares / 2 + 6; }

static int cost_guesses(Set set, const Costs costs, Candidate *candidates) {
    uint32_t limit = UINT32_MAX;
    int count = 0, kept = 0;
    for (int block = 0; block * LANES < number_count; block++) {
        uint16_t sizes[ANSWERS][LANES];
        uint32_t squares[LANES] = {0};
        count_answers(set, block, sizes);
        for (int code = 0; code < solved; code++)
            for (int lane = 0; lane < LANES; lane++)
                squares[lane] += (uint32_t)sizes[code][lane] * sizes[code][lane];
        for (int lane = 0; lane < LANES; lane++) {
            if (squares[lane] > limit || block * LANES + lane >= number_count) continue;
            if (loosen(squares[lane]) < limit) limit = loosen(squares[lane]);
            uint64_t cost = 0;
            for (int code = 0; code < solved; code++) cost += costs[sizes[code][lane]];
            candidates[count++] = (Candidate){cost, squares[lane], block * LANES + lane};
        }
    }
    for (int i = 0; i < count; i++)
        if (candidates[i].squares <= limit) candidates[kept++] = candidates[i];
    return kept;
}

// Costs every guess by its largest part, and counts each further part against it.
static int cost_evenness(Set set, Candidate *candidates) {
    for (int block = 0; block * LANES < number_count; block++) {
        uint16_t sizes[ANSWERS][LANES], largest[LANES] = {0}, parts[LANES] = {0};
        count_answers(set, block, sizes);
        for (int code = 0; code < solved; code++)
            for (int lane = 0; lane < LANES; lane++) {
                largest[lane] = MAX(largest[lane], sizes[code][lane]);
                parts[lane] += sizes[code][lane] > 0;
            }
        for (int lane = 0; lane < MIN(LANES, number_count - block * LANES); lane++) {
            Number guess = block * LANES + lane;
            candidates[guess] = (Candidate){largest[lane] * (USUAL_PARTS + parts[lane]), 0, guess};
        }
    }
    return number_count;
}

// Colours each secret by how common its digits are in the set. Renaming digits or places
// changes no colour.
static void colour_secrets(Set set, uint64_t *colours) {
    uint64_t counts[MAX_PLACES][DIGITS] = {0}, of_place[MAX_PLACES] = {0}, of_digit[DIGITS] = {0};
    for (int i = 0; i < set.size; i++)
        for (int place = 0; place < places; place++)
            counts[place][digits_of[set.members[i]][place]]++;
    for (int place = 0; place < places; place++)
        for (int digit = 0; digit < DIGITS; digit++) {
            of_place[place] += mix(counts[place][digit]);
            of_digit[digit] += mix(counts[place][digit]);
        }
    for (int i = 0; i < set.size; i++) {
        uint64_t sum = 0;
        for (int place = 0; place < places; place++) {
            int digit = digits_of[set.members[i]][place];
            sum += mix(counts[place][digit] + 3 * of_place[place] + 5 * of_digit[digit]);
        }
        colours[i] = mix(sum);
    }
}

// A large set is so regular that few of its colours differ, so each part is coloured afresh.
static uint64_t fingerprint_large(Set set, Number guess) {
    Number storage[set.size];
    uint64_t colours[set.size], sum = 0;
    Partition partition = split(set, guess, storage);
    for (int part = 0; part < partition.count; part++) {
        colour_secrets(partition.parts[part], colours);
        for (int i = 0; i < partition.parts[part].size; i++) sum += colours[i];
    }
    return sum;
}

// The same for guesses that are alike under symmetry, and seldom for others.
static uint64_t fingerprint(Set set, const uint64_t *colours, Number guess) {
    uint64_t parts[ANSWERS] = {0}, sum = set.size >= LARGE_SET ? fingerprint_large(set, guess) : 0;
    for (int i = 0; i < set.size; i++) parts[answer(set.members[i], guess)] += colours[i];
    for (int code = 0; code < solved; code++) sum += mix(parts[code]);
    return sum;
}

static bool is_cheaper(Candidate a, Candidate b) {
    return a.cost != b.cost ? a.cost < b.cost : a.guess < b.guess;
}

static Candidate heap[MAX_NUMBERS];

static void sift_down(int count, int at) {
    Candidate moved = heap[at];
    for (int child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && is_cheaper(heap[child + 1], heap[child]);
        if (!is_cheaper(heap[child], moved)) break;
        heap[at] = heap[child];
    }
    heap[at] = moved;
}

// Takes the cheapest of the `count` candidates in `heap`.
static int take_cheapest(Set set, int count, uint64_t margin, int width, Number *guesses) {
    static uint64_t colours[MAX_NUMBERS], seen[MAX_NUMBERS];
    int found = 0;
    for (int at = count / 2; at--;) sift_down(count, at);
    colour_secrets(set, colours);
    for (uint64_t least = heap[0].cost; count && found < width && heap[0].cost - least <= margin;) {
        int twin = 0;
        seen[found] = fingerprint(set, colours, heap[0].guess);
        while (seen[twin] != seen[found]) twin++;
        if (twin == found) guesses[found++] = heap[0].guess;
        heap[0] = heap[--count];
        sift_down(count, 0);
    }
    return found;
}

int shortlist(Set set, const Costs costs, uint64_t margin, int width, Number *guesses) {
    return take_cheapest(set, cost_guesses(set, costs, heap), margin, width, guesses);
}

int shortlist_even(Set set, int width, Number *guesses) {
    return take_cheapest(set, cost_evenness(set, heap), UINT64_MAX, width, guesses);
}
