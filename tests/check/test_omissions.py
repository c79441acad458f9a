"""A sentence that is left out is told from one that is joined to another, in any script."""

import pytest

from benchmarks.word_problems import KNOWN_FAULTS, translations
from tests.check.test_compare import TALE, findings

MISSING = [(1, "paragraph-missing")]
THAI = (
    "คนแจวเรือรออยู่ริมแม่น้ำ",
    "ไม่มีใครข้ามไปได้เลยตั้งแต่สะพานเก่าพังลงในพายุ",
    "เขาจะพาทุกคนข้ามไปก่อนมืดได้หรือไม่",
)
BENGALI = (
    "মাঝি নদীর ধারে অপেক্ষা করছে।",
    "ঝড়ে পুরনো সেতুটি ভেঙে পড়ার পর থেকে কেউ নদী পার হয়নি।",
    "সে কি অন্ধকার হওয়ার আগে সবাইকে পার করতে পারবে?",
)
TELUGU = (
    "పడవవాడు నది ఒడ్డున వేచి ఉన్నాడు.",
    "తుఫానులో పాత వంతెన కూలిపోయినప్పటి నుండి ఎవరూ నదిని దాటలేదు.",
    "చీకటి పడేలోపు అతను అందరినీ దాటించగలడా?",
)


@pytest.mark.parametrize(("language", "parts"), [("bn", BENGALI), ("te", TELUGU)])
def test_vowel_signs_count_towards_a_length(language, parts):
    first, second, third = parts
    assert findings(TALE, f"{first} {second} {third}", language) == []
    assert findings(TALE, f"{first} {second[:-1]}, {third}", language) == []
    assert findings(TALE, f"{first} {third}", language) == MISSING


def test_a_danda_needs_no_space_after_it():
    assert findings(TALE, "".join(BENGALI), "bn") == []


def test_a_script_that_marks_no_sentences_shows_only_a_gross_loss():
    assert findings(TALE, " ".join(THAI), "th") == []
    assert findings(TALE, " ".join(THAI[1:]), "th") == []
    assert findings(TALE, THAI[0], "th") == MISSING
    longer = f"{TALE}\n\nThink well before you start to row, for the water is deep and cold."
    assert findings(longer, " ".join(THAI), "th") == MISSING


def test_sentences_that_end_in_an_unknown_mark_are_not_counted():
    source = "It is night. Nobody stirs. The fire is out. A sailor wakes up. He counts the nuts."
    parts = "È notte", "Nessuno si muove", "Il fuoco è spento", "Uno si sveglia", "Conta le noci"
    assert findings(source, " ⁂ ".join(parts), "it") == []


def test_a_short_sentence_is_missed_by_its_question_mark():
    source = "The ferryman must take the wolf and the goat across the river. Can he do so?"
    first = "Il barcaiolo deve portare il lupo e la capra dall'altra parte del fiume"
    assert findings(source, f"{first}.") == MISSING
    assert findings(source, f"{first}: può?") == []
    assert findings(source, f"{first}. Decidi se può.") == []


def test_a_short_sentence_is_missed_by_its_number():
    source = "The ferryman must take all of his goats across the river. He has seven."
    first = "Il barcaiolo deve portare tutte le sue capre oltre il fiume"
    assert findings(source, f"{first}.") == MISSING
    assert findings(source, f"{first}, sette.") == []


def test_a_sentence_whose_number_is_kept_was_joined_however_tersely():
    source = "The old ferryman keeps {} goats. It so happens that he also owns {} sheep."
    terse = "Il barcaiolo ha {} capre e {} pecore."
    assert findings(source.format(7, 9), terse.format(7, 9)) == []
    assert findings(source.format("a few", "some"), terse.format("", "")) == MISSING


def test_a_paragraph_that_runs_long_throughout_does_not_hide_a_lost_sentence():
    source = " ".join(f"{'a' * letters}.".title() for letters in (60, 35, 80, 50))
    wordy = " ".join(f"{'b' * letters}.".title() for letters in (78, 104, 65))
    assert findings(source, wordy) == MISSING


def test_a_sentence_cut_in_two_does_not_make_up_for_a_lost_one():
    assert findings(TALE, "Il barcaiolo aspetta. È al fiume. Può portarli tutti?") == MISSING


def test_at_most_one_right_word_problem_in_fifty_gets_a_warning(samples):
    texts = translations(samples)
    flagged = [text for text in texts if findings(text.source, text.translation, text.language)]
    assert {(text.language, text.line) for text in flagged} >= KNOWN_FAULTS
    languages = {text.language for text in texts}
    assert len(languages) == 10
    for language in languages:
        right = [text for text in texts if text.language == language and text.is_right]
        assert 50 * sum(text in flagged for text in right) <= len(right), language
