"""What the build does ahead gives what the product would have made for itself."""

import os
import pickle
import random
import subprocess
import sys

import pytest
import yaml
from battalia.files.disk.bundled import lists_folder
from battalia.files.text.python_loader import PythonLoader
from battalia.files.text.reader import read
from battalia.site.making.ahead import parsed_lists

DIGEST_OF_THE_LISTS = """
from hashlib import sha256
from battalia.site.making.ahead import parsed_lists
print(sha256(b"".join(parsed_lists().values())).hexdigest())
"""


def test_every_list_is_parsed_ahead_as_it_would_be_read():
    parsed = parsed_lists()
    paths = sorted(lists_folder().glob("*/armies/*.yaml"))
    assert paths
    for path in paths:
        name = f"battalia/lists/parsed/{path.parent.parent.name}/armies/{path.stem}.army.pickle"
        ahead = pickle.loads(parsed[name])
        fresh = read(path, "army")
        assert (ahead, ahead.lines) == (fresh, fresh.lines)


def test_the_parsed_lists_are_the_same_bytes_in_every_build():
    command = [sys.executable, "-c", DIGEST_OF_THE_LISTS]
    digests = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(digests) == 1


def tokens(content, loader):
    return [
        (token.id, getattr(token, "value", None), vars(token.start_mark), vars(token.end_mark))
        for token in yaml.scan(content, loader)
    ]


def test_the_browsers_loader_finds_the_tokens_that_pyyamls_own_does():
    paths = sorted(lists_folder().glob("*/examples/**/*.yaml"))
    assert paths
    for path in paths:
        assert tokens(path.read_bytes(), PythonLoader) == tokens(path.read_bytes(), yaml.BaseLoader)


def test_phrases_taken_whole_end_where_pyyamls_own_scanner_ends_them():
    pieces = ["2 x pike", "Hopton's", "a/b", " ", "\n", "\n  ", "\n    ", "- ", ": ", "{", "}", ", ", " #", "\n---\n"]
    dice = random.Random(1644)
    for _ in range(3000):
        text = "".join(dice.choices(pieces, k=dice.randint(2, 10))) + "\n"
        try:
            expected = tokens(text, yaml.BaseLoader)
        except yaml.YAMLError:
            with pytest.raises(yaml.YAMLError):
                tokens(text, PythonLoader)
        else:
            assert tokens(text, PythonLoader) == expected, text
