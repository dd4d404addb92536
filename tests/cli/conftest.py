import shlex

import pytest

from boardrules.cli.main import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command line in an empty folder. Gives its status, its output and its errors."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))

    def command(line, typed=()):
        lines = iter(typed)

        def answer(prompt):
            print(prompt)
            reply = next(lines, EOFError)
            if not isinstance(reply, str):
                raise reply
            return reply

        monkeypatch.setattr("builtins.input", answer)
        return main(shlex.split(line)), *capsys.readouterr()

    return command
