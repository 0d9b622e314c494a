// Prints level 3's tree of guesses, as foxnet/house/foxhound/tree.py reads it. See docs/house.md.
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "guesses.h"
#include "memo.h"
#include "race.h"

static const char USAGE[] =
    "usage: search [OPTION]... [GUESS ANSWER]... > tree.txt\n"
    "With guesses and their answers, such as 01234 HH, it searches only that branch.\n"
    "  --places N      digits in a number (5)\n"
    "  --most N        the most guesses that a secret may take (7)\n"
    "  --width N       guesses that are tried for each set: a power of 3 (729)\n"
    "  --journal FILE  save results here, and resume from those that it has\n";

enum { BAD_USAGE = 2, MAX_WIDTH = 6561 };

static int most_guesses = 7, width = 729, secrets_done, secrets_in_all;

// Guesses that are played without a search, each after the guesses and answers beside it. They are
// from the strategy in Weijie608/Bulls-and-Cows-5-Digit-Solver, with digits and places renamed.
// The search finds the first two by itself, but slowly. In place of the third, its own costs 1 more.
static const struct {
    const char *after, *guess;
} OPENING[] = {{"01234 HH ", "15367"},
               {"01234 HH 15367 HH ", "24670"},
               {"01234 HH 15367 HHH ", "68543"}};

static char path[256];  // the guesses and answers so far, each followed by a space

// Returns `number_count` if the text is no number.
static int find_number(const char *text) {
    int number = 0;
    while (number < number_count && strcmp(text, number_text(number))) number++;
    return number;
}

static Number choose(Set set, int left) {
    if (!*path) return 0;  // all first guesses are alike
    for (size_t i = 0; i < sizeof OPENING / sizeof *OPENING; i++)
        if (!strcmp(path, OPENING[i].after)) return find_number(OPENING[i].guess);
    Result result = search((Question){IN_TIME, set, left, width});
    if (!result.late) return result.guess;
    fprintf(stderr, "search: found no way to tell %d secrets apart within %d guesses\n", set.size,
            most_guesses);
    exit(EXIT_FAILURE);
}

// Prints the branch for the secrets that gave this answer to guess number `depth`. Returns the
// guesses that it takes from here on, summed over those secrets.
static int print_branch(Set set, int depth, const char *answer) {
    Result finish;
    if (find_finisher(set, most_guesses - depth, &finish)) return finish.total;
    Number guess = choose(set, most_guesses - depth);
    printf("%*s%s %s\n", depth, "", answer, number_text(guess));

    Number storage[set.size];
    Partition partition = split(set, guess, storage);
    int total = set.size;
    char *end = strchr(path, 0);
    for (int i = partition.count; i--;) {
        Set part = partition.parts[i];
        const char *text = answer_text(partition.answers[i]);
        sprintf(end, "%s %s ", number_text(guess), text);
        int done_before = secrets_done, part_total = print_branch(part, depth + 1, text);
        total += part_total;
        secrets_done = done_before + part.size;
        if (set.size == secrets_in_all || part.size >= LARGE_SET)
            fprintf(stderr, "%3d%% %5lds %*s%s: %d secrets, %d guesses in all\n",
                    100 * secrets_done / secrets_in_all, (long)(clock() / CLOCKS_PER_SEC), 2 * depth,
                    "", text, part.size, part_total + (depth + 1) * part.size);
    }
    return total;
}

static int read_number(int least, int most) {
    char *end;
    long number = strtol(optarg, &end, 10);
    if (!*end && number >= least && number <= most) return number;
    fprintf(stderr, "search: '%s' is not a number from %d to %d\n", optarg, least, most);
    exit(BAD_USAGE);
}

// Returns the secrets of the set that give this answer to this guess.
static Set narrow(Set set, const char *guess, const char *given) {
    static Number members[MAX_NUMBERS];
    int number = find_number(guess), size = 0;
    for (int i = 0; number < number_count && i < set.size; i++)
        if (!strcmp(given, answer_text(answer(set.members[i], number))))
            members[size++] = set.members[i];
    if (size) return (Set){members, size};
    fprintf(stderr, "search: no secret fits %s %s\n", guess, given);
    exit(BAD_USAGE);
}

int main(int argc, char **argv) {
    static const struct option options[] = {
        {"places", required_argument, NULL, 'p'},
        {"most", required_argument, NULL, 'm'},
        {"width", required_argument, NULL, 'w'},
        {"journal", required_argument, NULL, 'j'},
        {0}};
    int length = MAX_PLACES, option;
    const char *journal = NULL;
    while ((option = getopt_long(argc, argv, "", options, NULL)) > 0 && option != '?') {
        if (option == 'p') length = read_number(2, MAX_PLACES);
        if (option == 'm') most_guesses = read_number(3, 15);
        if (option == 'w') width = read_number(1, MAX_WIDTH);
        if (option == 'j') journal = optarg;
    }
    Set set = init_numbers(length);
    bool is_power_of_3 = MAX_WIDTH % width == 0;
    int given = (argc - optind) / 2;
    if (option == '?' || !is_power_of_3 || (argc - optind) % 2 || given > most_guesses - 2) {
        fputs(USAGE, stderr);
        return BAD_USAGE;
    }
    init_guesses();
    init_race();
    int loaded = journal ? open_journal(journal) : 0;
    if (loaded < 0) {
        perror(journal);
        return EXIT_FAILURE;
    }
    if (loaded) fprintf(stderr, "Resuming with %d results from %s\n", loaded, journal);

    const char *last_answer = "*";
    for (int depth = 0; depth < given; depth++, optind += 2) {
        printf("%*s%s %s\n", depth, "", last_answer, argv[optind]);
        set = narrow(set, argv[optind], last_answer = argv[optind + 1]);
        sprintf(strchr(path, 0), "%s %s ", argv[optind], last_answer);
    }
    secrets_in_all = set.size;
    int total = given * set.size + print_branch(set, given, last_answer);
    fprintf(stderr, "Total: %d guesses for %d secrets\n", total, set.size);
    if (fflush(stdout) || ferror(stdout)) {
        perror("search: can't write the tree");
        return EXIT_FAILURE;
    }
}
