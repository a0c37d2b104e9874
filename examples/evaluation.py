"""An evaluation of Connect Four, to put inside Plyground's own searches.

plyground --game connect4 --second alphabeta:evaluator=evaluation.py,depth=4
"""
import json
import sys

ROWS, COLUMNS = 6, 7

# Every four cells in a row, as (row, column): across, down, both diagonals.
LINES = [
    [(row + i * down, column + i * across) for i in range(4)]
    for row in range(ROWS)
    for column in range(COLUMNS)
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if row + 3 * down < ROWS and 0 <= column + 3 * across < COLUMNS
]

# What a line is worth to a player who has it alone, by the discs in it.
POINTS = [0, 1, 5, 20]


def evaluate(board: list[str], me: str, rival: str) -> int:
    """How good an unfinished game looks for `me`, who is to move."""
    score = 0
    for line in LINES:
        cells = [board[row][column] for row, column in line]
        if rival not in cells:
            score += POINTS[cells.count(me)]
        elif me not in cells:
            score -= POINTS[cells.count(rival)]
    return score


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        me, rival = ("x", "o") if request["to_move"] == "first" else ("o", "x")
        score = evaluate(request["board"], me, rival)
        print(json.dumps({"score": score}), flush=True)


if __name__ == "__main__":
    main()
