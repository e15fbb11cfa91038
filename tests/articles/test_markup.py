import re

import pytest
from django.conf import settings

from explainers.articles.front import ArticleError, read_page
from explainers.articles.markup import compile_article
from explainers.articles.shelf import shelf

HEAD = "---\ntitle: Trial\nsummary: A trial.\n---\n\n"
FIGURE = "/// figure | ten\n    event: direct-encounter\n    show: crosstable\n{}///\n\n"
TEN = FIGURE.format("")


@pytest.fixture
def compiled(tmp_path):
    def compile_source(source):
        (tmp_path / "trial.md").write_text(source, encoding="utf-8")
        return compile_article(read_page(tmp_path / "trial.md"), shelf())

    return compile_source


def test_prose_takes_its_numbers_from_the_engine(compiled):
    prose = "## Six\n\n{{ten Hans place}}, {{ten Carl DE}}, {{ten Carl DE regime=swiss}}, "
    article = compiled(HEAD + TEN + prose + "{{ten Alex WIN}}.")
    assert article.headings == [("six", "Six")]
    assert "<p>4th, 6, 2, 4.</p>" in article.sections[-1][0]


def test_the_guides_example_and_its_tags(compiled):
    guide = (settings.ASSETS / "docs/write-an-article.md").read_text(encoding="utf-8")
    source = re.search(r"```markdown\n(.*?)```", guide, re.DOTALL)[1]
    tags = re.findall(r"^\| `(\{\{top .*?\}\})`", guide, re.MULTILINE)
    source = source.replace("    ask: true\n", "    ask: true\n    prizes: 100 50\n")
    first, last = compiled(f"{source}\n{'; '.join(tags)}").sections
    assert "scored 3 points" in first[0]
    # Nadia's opponents scored 2, 1½, 3 and 2½.
    assert "<p>7.5; 1st; 3; 9.0; 87.50; 0.5; 1.5</p>" in last[0]


def test_captions_margins_and_tables(compiled):
    rest = "/// margin | Art. 6\nA *note*.\n///\n\n| a | b |\n|---|---|\n| 1 | 2 |\n"
    first, last = compiled(HEAD + FIGURE.format("\nThe *caption*.\n") + rest).sections
    assert (first[1].id, first[2]) == ("ten", "<p>The <em>caption</em>.</p>")
    assert '<p class="margin-title">Art. 6</p>' in last[0]
    assert '<div class="frame" tabindex="0"><table' in last[0]


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("No front matter.", 1, "front matter"),
        ("---\ntitle: Trial\n---\n", 1, "summary"),
        (HEAD + "/// fig | ten\n///\n", 6, "unknown name"),
        (HEAD + FIGURE.format("    colour: red\n"), 6, "unknown option"),
        (HEAD + TEN.replace("direct-encounter", "nowhere"), 6, "no example called nowhere"),
        (HEAD + TEN.replace("direct-encounter", "A" * 22), 6, "no example called AAA"),
        (HEAD + TEN.replace("crosstable", "pie"), 6, "pie"),
        (HEAD + TEN.replace("    event: direct-encounter\n", ""), 6, "event"),
        (HEAD + TEN + TEN, 11, "id of its own"),
        (HEAD + TEN.replace("| ten", "| tenth") + FIGURE.format("    open: SB\n"), 11, "SB"),
        (HEAD + FIGURE.format("    players: [Zed]\n"), 6, "Zed"),
        (HEAD + FIGURE.format("    players: [Hans, Hans]\n"), 6, "different"),
        (HEAD + FIGURE.format("    players: [Hans]\n    ask: true\n"), 6, "two"),
        (HEAD + FIGURE.format("    tiebreaks: BUCH\n"), 6, "BUCH"),
        (HEAD + FIGURE.format("    edits: r1.99.H\n"), 6, "99"),
        (HEAD + FIGURE.format("    try: {Oops: r77.1.H}\n"), 6, "r77.1.H"),
        (HEAD + FIGURE.format("    switch: {edition: [1999]}\n"), 6, "1999"),
        (HEAD + TEN + "{{six Hans DE}}", 11, "figure's id"),
        (HEAD + TEN + "{{ten Zed DE}}", 11, "Zed"),
        (HEAD + TEN + "{{ten Hans BUCH}}", 11, "BUCH"),
        (HEAD + TEN + "{{ten Hans DE colour=red}}", 11, "colour is not a setting"),
        (HEAD + TEN + '{{ten "Hans" DE}}', 11, "Hans"),
    ],
)
def test_a_mistake_gives_file_line_and_cause(compiled, source, line, cause):
    with pytest.raises(ArticleError, match=rf"(?s)^trial\.md, line {line}: .*{cause}"):
        compiled(source)
