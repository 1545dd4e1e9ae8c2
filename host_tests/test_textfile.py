import os
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trashmate_tools.boxfile.reader import read_file
from trashmate_tools.errors import UserError
from trashmate_tools.textfile import decode, read_text

TEXT = "# João’s box\nocean = 10\n"
ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "box.toml"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(path, 1024) == TEXT


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    [
        "sizes.whale = 9\n",
        "# Caixa da Inês — 2ª edição\n[trail]\n1 = “city1”\n",
        "# ----====****\n# É DO JOÃO!!!\nGAME PANDAS\nPLAYERS\xa02\n",
        "# coding: latin-1\ndie.1 = ‘boat’\n",
    ],
)
def test_short_and_untidy_text_is_not_mistaken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding), "box") == text


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig") * 2,
        TEXT.encode("utf-16") * 2,
        "".encode("utf-8-sig") + TEXT.encode("cp1252") * 2,
        TEXT.encode() * 2 + b"\x1a",
    ],
)
def test_marks_left_by_joining_files_are_dropped(data):
    assert decode(data, "box") == TEXT * 2


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(64), b"PK\x03\x04", b"\xff\xfea\0b", b"a\x81"]
)
def test_binary_data_is_refused(data):
    with pytest.raises(UserError, match=r"^box: the file is binary"):
        decode(data, "box")


def test_a_file_may_reach_the_limit_but_not_pass_it(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"a" * 1024)
    assert len(read_text(path, 1024)) == 1024
    path.write_bytes(b"a" * 1025)
    with pytest.raises(UserError, match="too large; the limit is 1 KB"):
        read_text(path, 1024)


@pytest.mark.parametrize(("name", "cause"), [("missing", "no such file"), (".", "this is a folder")])
def test_a_refusal_names_the_path_and_the_cause(tmp_path, name, cause):
    with pytest.raises(UserError) as refusal:
        read_text(tmp_path / name, 1024)
    assert str(refusal.value).startswith(f"{tmp_path / name}: {cause}")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_with_no_writer_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UserError, match="a pipe or a device"):
        read_text(tmp_path / "pipe", 1024)


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary())
def test_any_bytes_give_clean_text_or_a_refusal(mark, data):
    try:
        text = decode(mark + data, "box")
    except UserError as error:
        assert str(error).startswith("box: ")
    else:
        assert not set(text) & set("\r\0\ufeff")


@pytest.mark.parametrize("name", ["utf8-nbsp.toml", "cp1252-tiny.toml"])
def test_tiny_files_that_the_first_release_read_give_their_value(name):
    assert list(read_file(Path(__file__).parent / "boxfile" / "cases" / name).values()) == [7]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_few_accents_never_change_how_a_short_file_is_read(encoding):
    chance = random.Random(1)
    for _ in range(60):
        remark = "".join(chance.choices("áàâãçéêíóõúÁÀÉÊÍÓÚñü€’“”—ºª\xa0 ABab", k=chance.randint(1, 6)))
        text = f"sizes.whale = 7 #{remark}\n"
        data = text.encode(encoding)
        # A few runs of Windows-1252 are also UTF-8, which then has the better claim.
        if encoding != "cp1252" or "\ufffd" in data.decode(errors="replace") or data.isascii():
            assert decode(data, "box") == text


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_short_file_may_end_with_ctrl_z(encoding):
    assert decode("die.1 = 'boat'\n\x1a".encode(encoding), "box") == "die.1 = 'boat'\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_long_file_whose_only_accent_comes_last_is_read(encoding):
    text = "turn\n" * 60_000 + "# João\n"
    assert decode(text.encode(encoding), "record") == text
