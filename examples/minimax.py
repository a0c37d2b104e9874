"""A Connect Four agent whose search is yours to complete.

plyground --game connect4 --second agent:cmd=minimax.py

As it stands it looks one move ahead: it takes a win, but never sees yours
coming. The gap is in Search.value.
"""
import json
import sys

ROWS, COLUMNS = 6, 7
DEPTH = 4  # in plies; a ply is one move by one player
WIN = 1000  # more than any evaluation

# A string for each row, from the top, of "x", "o" and "." for an empty cell.
Board = list[str]


def rival_of(player: str) -> str:
    return "o" if player == "x" else "x"


def legal_moves(board: Board) -> list[int]:
    """The columns that have room, counted from 0."""
    return [column for column in range(COLUMNS) if board[0][column] == "."]


def play(board: Board, column: int, player: str) -> Board:
    """A new board, with the player's disc dropped into the column."""
    row = max(row for row in range(ROWS) if board[row][column] == ".")
    cells = board[row][:column] + player + board[row][column + 1:]
    return board[:row] + [cells] + board[row + 1:]


def has_four(board: Board, player: str) -> bool:
    """Whether the player has four in a row."""
    # In one long string, the cells of any line lie an equal step apart.
    # The "|" stops a line from running off one edge and in at the other.
    cells = "|".join(board)
    across, down = 1, COLUMNS + 1
    return any(
        player * 4 in cells[start::step]
        for step in (across, down, down - 1, down + 1)
        for start in range(step)
    )


def evaluate(board: Board, player: str) -> int:
    """A guess at how good the board is for the player: the centre counts."""
    centre = [row[COLUMNS // 2] for row in board]
    return centre.count(player) - centre.count(rival_of(player))


class Search:
    """The choice of one move."""

    def __init__(self) -> None:
        self.nodes = 1  # the positions visited, starting with the first

    def value(self, board: Board, player: str, depth: int) -> int:
        """What the board is worth to the player, who is to move."""
        self.nodes += 1
        if has_four(board, rival_of(player)):
            return -WIN - depth  # the sooner a loss, the worse
        if not legal_moves(board):
            return 0
        if depth == 0:
            return evaluate(board, player)

        # YOUR PART. Replace the guess below with the value of the best move.
        # What is good for one player is just as bad for the other.
        return evaluate(board, player)

    def best_move(self, board: Board, player: str) -> tuple[int, int]:
        """The column to play, and its value."""
        values = {}
        for column in legal_moves(board):
            after = play(board, column, player)
            values[column] = -self.value(after, rival_of(player), DEPTH - 1)
        best = max(values, key=lambda column: values[column])
        return best, values[best]


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        player = "x" if request["to_move"] == "first" else "o"
        search = Search()
        column, score = search.best_move(request["board"], player)
        # Plyground counts the columns from 1.
        answer = {"move": column + 1, "score": score, "nodes": search.nodes}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
