"""The walls that have lately hidden something from a square, kept as the shadows that they cast.

On a large map nearly everyone is behind a wall of the room that one stands in. To find that wall
takes long, and to try it on the next square takes three comparisons.
"""

_Pair = tuple[int, int]
_Shadow = tuple[int, int, int, int, int]
"""From the eye to each end of the wall, in the order of a left turn; and their cross product."""
_MOST_FOR_A_SQUARE = 16
_MOST_SQUARES = 5_000


class Shadows:
    def __init__(self, square_side: int) -> None:
        """`square_side` is in the units of the walls."""
        self._side = square_side
        self._by_square: dict[_Pair, list[_Shadow]] = {}

    def hide(self, eye: _Pair, square: _Pair) -> bool:
        """Whether one that is known falls on the square's centre. On its edge does not count."""
        x, y = square[0] - eye[0], square[1] - eye[1]
        for x1, y1, x2, y2, area in self._by_square.get(eye, ()):
            after_first = x1 * y - y1 * x
            if after_first > 0:
                before_second = x * y2 - y * x2
                if before_second > 0 and (after_first + before_second) * self._side > area:
                    return True
        return False

    def add(self, eye: _Pair, wall: tuple[_Pair, _Pair]) -> None:
        x, y = (self._side * each + self._side // 2 for each in eye)
        (x1, y1), (x2, y2) = ((end[0] - x, end[1] - y) for end in wall)
        area = x1 * y2 - y1 * x2
        shadow = (x1, y1, x2, y2, area) if area > 0 else (x2, y2, x1, y1, -area)
        if len(self._by_square) > _MOST_SQUARES:
            self._by_square = {}
        earlier = self._by_square.get(eye, [])
        self._by_square[eye] = [shadow, *earlier[: _MOST_FOR_A_SQUARE - 1]]
