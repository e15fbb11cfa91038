"""Participants by start number or by name."""

from tbengine.model.event import Event, Participant
from tbengine.model.notes import refusal

# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans("øłđðı", "olddi")


def search(event: Event, text: str) -> list[Participant]:
    """By start number, or by parts of the name in any order, whatever their case and accents."""
    text = text.strip()
    if text.isascii() and text.isdigit() and len(text) < 9 and int(text) in event.by_number:
        return [event.by_number[int(text)]]
    wanted = _words(text)
    return [
        participant
        for participant in event.participants
        if wanted
        for name in [" ".join(_words(participant.name))]
        if all(word in name for word in wanted)
    ]


def find(event: Event, who: int | str) -> int:
    """The start number of the one participant that a number or a part of a name points to."""
    text = str(who).strip()
    if text.lstrip("-").isdigit():
        numbered = [number for number in event.by_number if str(number) == text.lstrip("0")]
        if not numbered:
            raise refusal("unknown-start-number", number=text[:20])
        return numbered[0]
    found = search(event, text)
    wanted = set(_words(text))
    found = (
        [each for each in found if wanted == set(_words(each.name))]
        or [each for each in found if wanted <= set(_words(each.name))]
        or found
    )
    if len(found) == 1:
        return found[0].number
    if found:
        names = "; ".join(f"{each.number} {each.name}" for each in found[:8])
        raise refusal("ambiguous-name", typed=text[:60], count=len(found), names=names)
    from difflib import get_close_matches  # late, since only mistakes need it

    spellings = {word: each.name for each in event.participants for word in _words(each.name)}
    if near := get_close_matches(" ".join(_words(text[:60])), spellings, n=1, cutoff=0.7):
        raise refusal("near-name", typed=text[:60], name=spellings[near[0]])
    raise refusal("unknown-name", typed=text[:60])


def _words(name: str) -> list[str]:
    folded = name.casefold().replace(",", " ")
    if not folded.isascii():
        from unicodedata import combining, normalize

        letters = normalize("NFKD", folded.translate(_PLAIN_LETTERS))
        folded = "".join(letter for letter in letters if not combining(letter))
    return folded.split()
