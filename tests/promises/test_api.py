"""Programs keep working: a line of api.txt never goes away."""

import pytest

from tests.promises import program
from tests.promises.surface import ADAPTERS, listed, surface


def test_everything_promised_is_still_there():
    needs_extras = tuple(f"boardrules.{adapter}" for adapter in ADAPTERS)
    assert {line for line in listed() if not line.startswith(needs_extras)} - surface() == set()


def test_everything_public_is_listed():
    """Once a new line is meant for good: python -m tests.promises.surface >> api.txt"""
    assert surface() - listed() == set()


@pytest.mark.integration
def test_the_adapters_are_as_listed():
    assert surface(*ADAPTERS) == listed()


def test_a_program_with_its_own_rule_and_variant_keeps_working():
    assert list(program.main()) == [
        ((3 + 1, 0), 1, "others_left"),  # red 7 and 8, and a point for the 7
        ("house_rule", "Yellow is closed today."),
        ((2 * 3, 0), ((0,), (1,))),
        ((2 * 6, 0), (0,), "house_rule"),
    ]
