"""What the index tells a newcomer of each puzzle."""

from tests.support import CHALLENGE, plain_puzzle, puzzle


def activities(page):
    return {
        card["data-slug"]: [badge.text for badge in card.select("[data-activity]")]
        for card in page.select("[data-slug]")
    }


def test_our_cards_say_which_puzzles_are_played_answered_or_coded(our_site):
    shown = activities(our_site.page("en"))
    assert shown["tower-of-hanoi"] == ["Game", "Question", "Code"]
    assert shown["locker-doors"] == ["Question", "Code"]
    assert shown["eight-queens"] == ["Game"]
    assert shown["knights-and-knaves"] == ["Question"]


def test_puzzles_that_are_all_of_one_kind_get_no_badge_and_no_filter(project):
    project.write("en/set/a.md", plain_puzzle(answer="1"))
    project.write("en/set/b.md", plain_puzzle(answer="2"))
    project.build()
    assert project.page("en").select("[data-activity], #activity-filter") == []
    project.write("en/set/c.md", puzzle(rest=CHALLENGE))
    project.build()
    expected = {"a": ["Question"], "b": ["Question"], "c": ["Code"]}
    assert activities(project.page("en")) == activities(project.page("en/set")) == expected


def test_the_easy_start_is_the_first_easy_puzzle_whose_answer_is_out(project):
    project.write("en/a.md", plain_puzzle(difficulty="easy", answer="1", reveal="2999-01-01"))
    project.write("en/c.md", plain_puzzle(difficulty="easy"))
    project.build()
    assert project.page("en").select("[data-easy-start]") == []
    project.write("en/b.md", plain_puzzle(difficulty="hard"))
    project.build()
    assert project.page("en").select_one("[data-easy-start]")["href"] == "c/index.html"
