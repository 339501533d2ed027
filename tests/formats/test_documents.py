import pytest
import yaml

from domain.match.core.errors import Unreadable
from formats.documents import read_documents

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOMB, "more than 200,000 values"),
        (TOWER, "nested more than 32 deep"),
        ("[" * 40 + "]" * 40, "nested more than 32 deep"),
        ("{a: " * 100_000, "nest"),
        ("a: &a [*a]", r"line 1: \*a refers to nothing"),
        ("a: 1\na: 2", "line 2: 'a' is given twice"),
        ("a: 1\ntitle: Turn: three", "line 2: .* put quotes round text"),
        ("[a]: 1", "a key must be a word"),
        ("a: \x00", "a character that text files do not"),
        ('a: "\\ud83d"', "not valid YAML"),
    ],
    ids=lambda value: value[:16],
)
def test_a_document_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_documents(text)


def test_words_stay_words_and_tags_run_no_code():
    (node,) = read_documents("[No, 010x, '7', 7, true, !!python/name:os.getcwd here]")
    assert node.plain() == ["No", "010x", "7", 7, True, "here"]


def test_json_may_escape_a_character_as_two_halves():
    (node,) = read_documents('{"text": "\\ud83e\\udd87 \\\\ud83e\\\\udd87"}')
    assert node.plain() == {"text": "\U0001f987 \\ud83e\\udd87"}


def test_a_merge_key_gives_the_values_that_the_mapping_leaves_out():
    text = "a: &a {cost: 1, health: 2}\nb: &b {cost: 5, speed: 3}\nc: {health: 9, <<: [*a, *b]}\nd: {<<: *a, '<<': x}"
    (node,) = read_documents(text)
    assert node.plain() == yaml.safe_load(text)
    assert node.plain()["c"] == {"cost": 1, "health": 9, "speed": 3}
    with pytest.raises(Unreadable, match="line 2: '<<' takes a mapping"):
        read_documents("a: 1\n<<: b")


def test_a_line_of_two_slashes_is_a_comment_except_inside_a_text():
    text = '// cards\ntext: |\n  one\n  // two\n  # three\n// next\nsaid: "a\n  // b"\nlist: [\n  // none\n  1]'
    (node,) = read_documents(text)
    assert node.plain() == {"text": "one\n// two\n# three\n", "said": "a // b", "list": [1]}
