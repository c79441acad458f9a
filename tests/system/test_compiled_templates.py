"""The templates that the install compiles stand in only for their very text."""

import jinja2
import pytest

from generator.system import jinja


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """The texts that have had to be compiled since an install that compiled `a.html`."""
    monkeypatch.setattr(jinja, "COMPILED", tmp_path)
    jinja.compile_templates({"a.html": "{{ 1000 | number }} <{{ word }}>"})
    texts, compile_text = [], jinja.Environment.compile

    def noting(environment, text, *rest):
        texts.append(text)
        return compile_text(environment, text, *rest)

    monkeypatch.setattr(jinja.Environment, "compile", noting)
    return texts


def template(name, text):
    environment = jinja.Environment(number="{:,}".format)
    return jinja2.Template.from_code(environment, jinja.code_of.__wrapped__(name, text, "x/a"), {})


def test_an_installed_template_needs_no_compiling_and_keeps_its_path(compiled):
    installed = template("a.html", "{{ 1000 | number }} <{{ word }}>")
    assert (installed.render(word="&"), installed.filename) == ("1,000 <&amp;>", "x/a")
    assert compiled == []


def test_an_edited_template_is_compiled_anew(compiled):
    assert template("a.html", "{{ 2000 | number }}").render() == "2,000"
    assert compiled == ["{{ 2000 | number }}"]


def test_another_jinja_compiles_anew(compiled, monkeypatch):
    monkeypatch.setattr(jinja, "_compiler", lambda: ("another", "version"))
    assert template("a.html", "{{ 1000 | number }} <{{ word }}>").render(word="") == "1,000 <>"
    assert len(compiled) == 1
