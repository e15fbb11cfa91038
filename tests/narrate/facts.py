import re


def assert_states(text, facts):
    """Each of the `facts`, which are split by bars, stands whole and in this order."""
    pattern = ".*".join(rf"(?<![\w.]){re.escape(fact)}(?!\w|\.\d)" for fact in facts.split("|"))
    assert re.search(pattern, text), text


def said(remarks):
    return " ".join(remark.text for remark in remarks)
