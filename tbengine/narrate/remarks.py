"""What there is to say about lists, settings and edits, by kind of note."""

MESSAGES: dict[str, str | tuple[str, str]] = {}
