"""Every example in the README, the manual and the docstrings runs."""

import doctest
import importlib
import os
import pkgutil
import re
import shlex
import subprocess
import sysconfig

import pytest

import boardrules
from boardrules.cli.main import main
from docs.generate import picture
from tests.support import ROOT

ADAPTERS = ("adapters.pettingzoo", "adapters.openspiel", "adapters.gymnasium")  # need extras
NEED_EXTRAS = ("batch.md", "frameworks.md", "learning.md", "simulating.md", "solitaire.md")
RUN_STUDIES = ("advice.md", "change-the-rules.md")
NEED_NUMPY = ("boardrules.qwixx._batch.", "boardrules.qwixx._solver.", "boardrules.learning.")
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("docs/games/*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples_in(page):
    return re.findall(r"(?ms)^```(python|pycon|console)\n(.*?)^```$", page.read_text("utf-8"))


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(
            page,
            id=page.name,
            marks=[pytest.mark.integration] * (page.name in NEED_EXTRAS)
            + [pytest.mark.slow] * (page.name in RUN_STUDIES),
        )
        for page in PAGES
        if examples_in(page)
    ],
)
def test_a_pages_examples(page, capsys):
    names = {"__name__": "page"}
    for kind, code in examples_in(page):
        if kind == "python":
            exec(code, names)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            names = test.globs
        else:
            command, expected = code.removeprefix("$ boardrules ").split("\n", 1)
            capsys.readouterr()
            assert main(shlex.split(command)) == 0
            assert doctest.OutputChecker().check_output(expected, capsys.readouterr().out, FLAGS)


@pytest.mark.integration
def test_the_readmes_javascript_prints_what_its_comment_says():
    (code,) = re.findall(r"(?ms)^```js\n(.*?)^```$", (ROOT / "README.md").read_text("utf-8"))
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    printed = subprocess.check_output(
        ["node", "--input-type=module"], input=code, env=os.environ | {"PATH": path}, text=True
    )
    assert printed == code.rpartition("// ")[2]


def test_the_docstrings_examples():
    found = pkgutil.walk_packages(boardrules.__path__, "boardrules.")
    names = [module.name for module in found if module.name.partition(".")[2] not in ADAPTERS]
    names = [name for name in names if not name.startswith(NEED_NUMPY) and "hook-" not in name]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert (
        sum(result.failed for result in results) == 0 < sum(result.attempted for result in results)
    )


def test_the_front_pages_picture_is_current():
    assert (ROOT / "docs/images/qwixx.svg").read_text("utf-8").strip() == picture("qwixx", 30)


def test_the_api_page_has_every_public_name():
    documented = set(
        re.findall(r"(?m)^\.\. \w+:: (?:\S+\.)?(\w+)", (ROOT / "docs/api.md").read_text("utf-8"))
    )
    names = ["bots", "testing", "adapters", *(game.name for game in boardrules.games())]
    modules = [boardrules, *(importlib.import_module(f"boardrules.{name}") for name in names)]
    public = {name for module in modules for name in module.__all__}
    assert public - documented == {"Action"}  # the page's first line covers these
