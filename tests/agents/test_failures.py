"""A failing database is named as the cause, and the conversation goes on afterwards."""

import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import make_url
from stage import files_holding, write

from assistant import Assistant
from assistant.answer import Answer
from assistant.cli import run

SECRET = "hunter2"


@pytest.fixture
def shop(empty_db: str) -> str:
    write(
        empty_db,
        "CREATE TABLE product (name VARCHAR(20), price INTEGER, weight INTEGER)",
        "INSERT INTO product VALUES ('tea', 30, 2), ('rice', 8, 5), ('salt', 3, 1)",
    )
    return empty_db


def figure(answer: Answer) -> object:
    assert answer.status == "answered", answer.text
    return answer.rows[0][-1]


@contextmanager
def relay(host: str, port: int, at: int = 0) -> Iterator[int]:
    """A port that leads to the test server until the block ends, as if the server then stopped."""
    listener = socket.create_server(("127.0.0.1", at))
    opened = [listener]

    def pump(source: socket.socket, target: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)

    def accept() -> None:
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection((host, port))
                opened.extend(ends)
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=pump, args=pair, daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    try:
        yield listener.getsockname()[1]
    finally:
        for each in opened:
            with each, suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


def test_a_dropped_column(shop: str, tmp_path: Path) -> None:
    with Assistant(shop, tmp_path / "home") as bot:
        chat = bot.conversation()
        assert figure(chat.ask("What is the weight of tea?")) == 2
        if shop.startswith("duckdb"):  # no one can write to a file that is open
            bot._workspace.database.close()
        if shop.startswith("trino"):  # its memory connector cannot drop a column
            write(
                shop,
                "CREATE TABLE narrower AS SELECT name, price FROM product",
                "DROP TABLE product",
                "ALTER TABLE narrower RENAME TO product",
            )
        else:
            write(shop, "ALTER TABLE product DROP COLUMN weight")
        failed = chat.ask("And rice?")
        assert failed.status == "error"
        assert "column is missing" in failed.text and "weight" in failed.text
        assert "weight" not in bot.catalog.tables["product"].columns
        assert chat.ask("What is the weight of rice?").status == "declined"
        assert figure(chat.ask("What is the price of rice?")) == 8
        assert figure(chat.ask("And salt?")) == 3


def test_a_time_out(shop: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("GAOKAO_TIMEOUT", "5" if shop.startswith("trino") else "1")
    many = ", ".join(f"product p{n}" for n in range(25))
    total = " + ".join(f"p{n}.price" for n in range(25))
    with Assistant(shop, tmp_path / "home") as bot:
        chat = bot.conversation()
        assert figure(chat.ask("tea的price是多少？")) == 30
        failed = chat.run_sql(f"SELECT max({total}) FROM {many}")
        assert failed.status == "error"
        assert "查询超时" in failed.text and "GAOKAO_TIMEOUT" in failed.text
        assert figure(chat.ask("rice呢？")) == 8


@pytest.mark.parametrize("empty_db", ["postgresql", "mysql", "trino"], indirect=True)
def test_a_server_that_goes_down_and_comes_back(shop: str, tmp_path: Path) -> None:
    url = make_url(shop)
    assert url.host and url.port
    with relay(url.host, url.port) as port:
        bot = Assistant(url.set(port=port).render_as_string(False), tmp_path)
        chat = bot.conversation()
        assert figure(chat.ask("tea的price是多少？")) == 30
    with bot:
        failed = chat.ask("rice呢？")
        assert failed.status == "error" and "连不上数据库服务器" in failed.text
        with relay(url.host, url.port, port):
            assert figure(chat.ask("rice呢？")) == 8
    assert not url.password or files_holding(url.password, tmp_path) == []


@pytest.mark.parametrize("empty_db", ["postgresql", "mysql"], indirect=True)
def test_a_wrong_password(shop: str, tmp_path: Path) -> None:
    with Assistant(shop, tmp_path) as bot:
        assert figure(bot.conversation("shop").ask("What is the price of tea?")) == 30
    with Assistant(make_url(shop).set(password=SECRET).render_as_string(False), tmp_path) as bot:
        failed = bot.conversation("shop").ask("And rice?")
        assert failed.status == "error" and "user name or password" in failed.text
        assert SECRET not in repr(failed) and files_holding(SECRET, tmp_path) == []
    with Assistant(shop, tmp_path) as bot:
        assert figure(bot.conversation("shop").ask("And rice?")) == 8


@pytest.mark.parametrize("empty_db", ["postgresql", "mysql"], indirect=True)
def test_a_password_reaches_no_output_log_or_file(
    shop: str, tmp_path: Path, capfd: pytest.CaptureFixture[str], caplog: pytest.LogCaptureFixture
) -> None:
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "sqlalchemy")
    right, questions = make_url(shop), tmp_path / "questions.txt"
    questions.write_text("What is the price of tea?\n")
    for url, status in [(right, 0), (right.set(password=SECRET), 1)]:
        options = ["--db", url.render_as_string(False), "--home", str(tmp_path / "home")]
        for command in (
            ["ask", "What is the price of tea?", "--json", "-c", "shop"],
            ["batch", str(questions), "--overwrite"],
            ["catalog"],
        ):
            assert run([*command, *options]) == status
        seen = "".join(capfd.readouterr()) + caplog.text
        assert url.password and url.password not in seen and "price" in seen
        assert files_holding(url.password, tmp_path) == []
