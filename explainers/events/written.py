"""An event as an article writes it, a line for each player, made into TRF."""

import re

_CELL = re.compile(r"([0-9]+)([wb-])([10=+-])|([UFHZ.])")
_TEAM = re.compile(r"\[(.+)\]")
NAME_WIDTH = 33


def as_trf(title: str, table: str, records: str = "") -> str:
    """Raises ValueError. The TRF reader then checks that every game has its two sides."""
    players: list[str] = []
    teams: list[tuple[str, list[int]]] = []
    for line in filter(None, map(str.strip, table.splitlines())):
        if team := _TEAM.fullmatch(line):
            teams.append((team[1], []))
            continue
        players.append(_player(len(players) + 1, line))
        if teams:
            teams[-1][1].append(len(players))
    rosters = [f"013 {name:32}{' '.join(f'{n:4}' for n in own)}" for name, own in teams]
    return "\n".join([f"012 {title}", *records.splitlines(), *players, *rosters, ""])


def _player(number: int, line: str) -> str:
    found = re.fullmatch(rf"{number} +(\D{{1,{NAME_WIDTH}}}?)(?: +([0-9]{{3,4}}))? *\| *(.*)", line)
    if not found:
        raise ValueError(f"“{line}” must read like “{number} Ada Abbott 2100 | 2w1 3b= H”.")
    cells = ""
    for text in found[3].split():
        if not (cell := _CELL.fullmatch(text)):
            raise ValueError(f"“{text}” is neither a game such as 2w1, nor U, F, H, Z or a dot.")
        written = f"{cell[1]:>4} {cell[2]} {cell[3]}" if cell[1] else f"0000 - {cell[4]}"
        cells += f"  {'' if text == '.' else written:8}"
    return f"001 {number:4}{'':6}{found[1]:{NAME_WIDTH}} {found[2] or '':>4}{'':37}{cells}"
