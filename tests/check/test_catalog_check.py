"""What `cocco check` finds in a catalog."""

import pytest

from tests.support import puzzle


@pytest.mark.parametrize(
    ("entry", "codes"),
    [
        ('msgid "Not %(guess)s. Have another go."\nmsgstr "Non %(numero)s."', ["po-placeholder"]),
        ('#, fuzzy\nmsgid "Run"\nmsgstr "Via"', ["po-fuzzy"]),
        ('# cocco-ignore po-fuzzy\n#, fuzzy\nmsgid "Run"\nmsgstr "Via"', []),
        (
            'msgid "%(num)s test"\nmsgid_plural "%(num)s tests"\nmsgstr[0] "%(num)s prova"',
            ["po-plural"],
        ),
        ('msgctxt "a"\nmsgid "start"\nmsgstr "Si parte."', ["po-placeholder"]),
    ],
)
def test_faults_in_messages(project, entry, codes):
    project.write("en/a.md", puzzle())
    project.write("en/messages.po", 'msgctxt "a"\nmsgid "start"\nmsgstr "Take %(n)s."')
    project.write("it/messages.po", f'msgid "Stop"\nmsgstr "Alt"\n\n{entry}\n')
    assert project.run("check").codes == codes


def plural(*forms):
    lines = "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return f'msgid "%(num)s test"\nmsgid_plural "%(num)s tests"\n{lines}'


@pytest.mark.parametrize(
    ("language", "entry", "codes"),
    [
        ("it", plural("Una prova", "%(num)s prove"), []),
        ("it", plural("1 prova", "%(num)s prove"), []),
        ("it", plural("%(num)s prova", "Le prove"), ["po-placeholder"]),
        ("it", plural("%(num)s prova", "%(num) prove"), ["po-placeholder"]),
        ("it", plural("% (num)s prova", "%(num)s prove"), ["po-placeholder"]),
        # The first Russian form serves 21 and 31 too.
        ("ru", plural("Один тест", "%(num)s теста", "%(num)s тестов"), ["po-placeholder"]),
        ("ru", plural("%(num)s тест", "%(num)s теста", "%(num)s тестов"), []),
        ("ar", plural("لا اختبارات", "اختبار واحد", "اختباران", *["%(num)s اختبار"] * 3), []),
        ("it", 'msgid "Wait 30 days"\nmsgstr "Aspetta trenta giorni"', []),
        ("it", 'msgid "Wait 30 days"\nmsgstr "Aspetta 20 giorni"', ["number-differs"]),
    ],
)
def test_plural_forms_and_numbers_in_messages(project, language, entry, codes):
    project.write("en/a.md", puzzle())
    project.write(f"{language}/messages.po", f"{entry}\n")
    assert [code for code in project.run("check").codes if code != "message-missing"] == codes


@pytest.mark.parametrize(("word", "codes"), [("Fünf", []), ("Sechs", ["number-differs"])])
def test_a_puzzles_message_is_compared_with_the_source_languages(project, word, codes):
    project.write("site.toml", 'source_language = "it"\n')
    project.write("it/a.md", puzzle())
    entry = 'msgctxt "a"\nmsgid "goal"\nmsgstr "{}"\n'
    project.write("it/messages.po", entry.format("Cinque mucchi."))
    project.write("de/messages.po", entry.format(f"{word} Haufen."))
    assert [code for code in project.run("check").codes if code != "message-missing"] == codes
