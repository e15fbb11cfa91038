def trf(first="Åberg, Ulla", second="Okafor, Ben", title="Invented Cup"):
    """Two players and one game."""
    players = [(1, first, "1.0", "2 w 1"), (2, second, "0.0", "1 b 0")]
    lines = [
        f"001 {number:4} m    {name:33} 1800 ENG    12345678 2011/03/27 {points:>4} {number:4}"
        f"  {game:>8}"
        for number, name, points, game in players
    ]
    return "\n".join([f"012 {title}", *lines, ""])


def key_of(redirect):
    assert redirect.status_code == 302
    return redirect.url.split("/")[2]
