"""commands.md has every command, flag and public name. test_examples.py holds each usage to its command's flags."""

import inspect
import re

import pytest

import rulepress
from support.manual import DOCS, PAGES, examples, spans
from support.usage import FLAG, commands, flags, named

PAGE = DOCS / "commands.md"


def test_every_command_has_its_usage():
    usages = "".join(each.text for each in examples(PAGE) if each.language == "usage")
    shown = re.findall(r"^rulepress ([a-z]+(?: [a-z]+)?)", usages, re.MULTILINE)
    assert sorted(shown) == sorted(name for name, _ in commands())


def test_the_python_api_is_listed_with_its_arguments():
    listed = {each.partition("(")[0] for each in spans(PAGE)}
    assert set(rulepress.__all__) <= listed
    for function in (rulepress.load, rulepress.check, rulepress.build):
        arguments = ", ".join(inspect.signature(function).parameters)
        assert f"{function.__name__}({arguments})" in [each.replace("*, ", "") for each in spans(PAGE)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_command_in_a_sentence_exists_with_its_flags(page):
    for span in spans(page):
        if re.match(r"rulepress [a-z]", span):
            command, rest = named(span)
            assert set(FLAG.findall(rest)) <= flags(command), span
