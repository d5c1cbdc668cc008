import os
from pathlib import Path

import pytest
from platformdirs import user_data_path

from cavegame.host_settings import HostSettings, WebSettings
from cavegame.rules.refusals import Refusal

EXAMPLE = Path(__file__).parents[1] / ".env.example"
PLAIN = "DISCORD_TOKEN=abc.def\nCAVEGAME_DATABASE=Höhle/games.db\n"
SERVER = "CAVEGAME_DATABASE=postgresql://ugg:hunter2@db/games\n"


@pytest.fixture
def load(monkeypatch):
    monkeypatch.delenv("CAVEGAME_DATABASE")

    def from_file(saved):
        Path(".env").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        return HostSettings.load()

    return from_file


def test_the_example_file_gives_the_defaults(load):
    default = str(user_data_path("cavegame", appauthor=False) / "cavegame.db")
    assert HostSettings.load() == load(EXAMPLE.read_bytes()) == HostSettings(token=None, database=default)


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + PLAIN).encode("utf-16-be"),
        PLAIN.encode("utf-16-le"),
        PLAIN.encode("cp1252"),
        "CAVEGAME_DATABASE=Höhle/games.db\n".encode() + "DISCORD_TOKEN=abc.def\r\n".encode("utf-16-le"),
        "  DISCORD_TOKEN = \" abc.def \"  \n\n\tCAVEGAME_DATABASE= 'Höhle/games.db' # mine",
        "export discord_token=“abc.def”\rCAVEGAME_DATABASE=Höhle/games.db\u00a0",
        PLAIN.replace("abc", "Bot abc"),
    ],
)
def test_a_file_means_the_same_however_it_was_saved(load, saved):
    assert load(saved) == HostSettings(token="abc.def", database="Höhle/games.db")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_path_in_any_script_survives_a_line_added_by_powershell(load, encoding):
    saved = "CAVEGAME_DATABASE=Битва/洞窟.db\n".encode(encoding) + "DISCORD_TOKEN=abc\r\n".encode("utf-16-le")
    assert load(saved) == HostSettings(token="abc", database="Битва/洞窟.db")


def test_a_comment_in_another_code_page_does_no_harm(load):
    assert load("# トークン、です\nDISCORD_TOKEN=abc".encode("shift_jis")).token == "abc"


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("value", [r"C:\new\bot.db", r"\\nas\cave\a b.db", "postgresql://u:p${HOME}#1@h/d"])
def test_backslashes_and_dollars_stay_as_typed(load, quote, value):
    assert load(f"CAVEGAME_DATABASE={quote}{value}{quote}").database == value


def test_the_environment_wins_unless_it_is_blank(load, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"mine"\r')
    monkeypatch.setenv("CAVEGAME_DATABASE", "")
    assert load(PLAIN) == HostSettings(token="mine", database="Höhle/games.db")


def test_loading_leaves_the_environment_alone(load):
    load(PLAIN)
    assert "DISCORD_TOKEN" not in os.environ


def test_shards_are_numbers_and_ranges(load):
    settings = load(SERVER + "CAVEGAME_SHARDS=5, 0-2,1\nCAVEGAME_SHARD_COUNT=6\nCAVEGAME_LOG_LEVEL=debug")
    assert (settings.shard_ids, settings.shard_count, settings.log_level) == ((0, 1, 2, 5), 6, "DEBUG")


@pytest.mark.parametrize(
    ("saved", "advice"),
    [
        ("CAVEGAME_SHARD_COUNT=0", "from 1 to"),
        ("CAVEGAME_SHARD_COUNT=two", "from 1 to"),
        ("CAVEGAME_SHARDS=0", "needs CAVEGAME_SHARD_COUNT"),
        *(
            (f"CAVEGAME_SHARD_COUNT=2\nCAVEGAME_SHARDS={bad}", "from 0 to 1")
            for bad in ("2", "1-0", "-1", "0,,1")
        ),
        ("CAVEGAME_SHARD_COUNT=2\nCAVEGAME_SHARDS=0", "postgresql://"),
        ("CAVEGAME_LOG_LEVEL=loud", "DEBUG, INFO"),
        ("DISCORD_TOKEN=hunter2 again", "Copy it again"),
        ('# mine\n\n\nDISCORD_TOKEN="hunter2', "Line 4 of"),
        ("DISCORD_TOKEN: hunter2", "Line 1 of"),
        ("DISCORD_TOKEN=\nhunter2", "Line 2 of"),
    ],
)
def test_a_bad_value_is_refused_with_advice_and_without_being_quoted(load, saved, advice):
    with pytest.raises(Refusal, match=advice) as refusal:
        load(saved)
    assert "hunter2" not in str(refusal.value)


def test_printing_the_settings_shows_no_secret(load):
    assert "hunter2" not in repr(load(SERVER + "DISCORD_TOKEN=hunter2"))


@pytest.mark.parametrize(
    ("saved", "web"),
    [
        ("URL=HTTPS://Cave.Example.org", WebSettings("https://cave.example.org/", "127.0.0.1", 8643)),
        ("URL=https://example.org:8443/Cave/", WebSettings("https://example.org:8443/Cave/")),
        ("URL=http://a.b\nCAVEGAME_WEB_LISTEN=0.0.0.0:80", WebSettings("http://a.b/", "0.0.0.0", 80)),
        ("URL=http://a.b\nCAVEGAME_WEB_LISTEN=9000", WebSettings("http://a.b/", "127.0.0.1", 9000)),
        ("LISTEN=9000", None),
    ],
)
def test_the_table_is_served_only_if_it_has_an_address(load, saved, web):
    assert load(f"CAVEGAME_WEB_{saved}").web == web


@pytest.mark.parametrize(
    "saved",
    [
        *(
            f"URL={url}"
            for url in ("example.org", "https://cave", "ftp://a.b", "https://a.b/?c", "http://u:p@a.b")
        ),
        *("URL=https://a.b:99999", f"URL=https://a.b/{'c' * 300}"),
        *(f"LISTEN={where}\nCAVEGAME_WEB_URL=https://a.b" for where in ("0", "65536", "all", "0.0.0.0")),
    ],
)
def test_an_address_that_cannot_work_is_refused_by_name(load, saved):
    with pytest.raises(Refusal, match=f"CAVEGAME_WEB_{saved.partition('=')[0]} must be"):
        load(f"CAVEGAME_WEB_{saved}")
