// Looks through every guess for those that split a set well. Most of the time is spent here.
#pragma once
#include "numbers.h"

// What a part of each size is expected to cost. A guess costs the sum over its parts.
typedef uint64_t Costs[MAX_NUMBERS + 1];

void init_guesses(void);

enum { MAX_SMALL_SET = 24, PADDED_NUMBERS = MAX_NUMBERS + 32 };  // a whole number of vectors

// Stores, for every guess, how many secrets of a small set repeat another's answer. Returns the
// fewest, with the first such guess in `best`. It stops early at a guess with none.
int count_repeats(Set set, uint8_t repeats[PADDED_NUMBERS], Number *best);

// Stores up to `width` guesses, cheapest first, and returns their count. They cost at most
// `margin` more than the cheapest. Of guesses that are alike under symmetry, one is kept.
int shortlist(Set set, const Costs costs, uint64_t margin, int width, Number *guesses);

// The same, for guesses that split the set into a few parts of much the same size. The sizes make
// such a guess look poor, and its total is. But its parts can often be finished in fewer guesses
// than others of their size, so it may be the only one that leaves no secret late.
int shortlist_even(Set set, int width, Number *guesses);
