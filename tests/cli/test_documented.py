import re
import shlex

import pytest

from tests.cli.samples import ROOT

PAGE = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```console\n\$ ([^\n]*)\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize(("line", "shown"), EXAMPLES, ids=[line for line, _ in EXAMPLES])
def test_the_examples_print_what_the_page_shows(request, monkeypatch, line, shown):
    monkeypatch.chdir(ROOT)
    command, *arguments = shlex.split(line)
    assert request.getfixturevalue(command)(*arguments)[1] == shown
