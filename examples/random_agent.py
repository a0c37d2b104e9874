"""A whole agent, for any game: it plays a legal move at random."""
import json
import random
import sys

for line in sys.stdin:
    request = json.loads(line)
    random.seed(request["seed"])  # so that --seed repeats a match
    move: str = random.choice(request["legal_moves"])
    print(json.dumps({"move": move}), flush=True)
