import argparse
import random
import time

from tests.simulator.world import simulate

parser = argparse.ArgumentParser("python -m tests.simulator")
parser.add_argument("--games", type=int, default=1000, help="play at least this many")
parser.add_argument("--seed", type=int, default=random.randrange(10**9), help="of the first world")
parser.add_argument("--trace", action="store_true", help="print every line and mishap")
options = parser.parse_args()

print(f"seed {options.seed}", flush=True)
tally = simulate(options.games, options.seed, print if options.trace else None)
for what, count in sorted(tally.items()):
    print(f"{count:>10,} {what}")
print(f"every invariant held, in {time.process_time():.0f} s of CPU")
