"""Runs `threes taste`."""

from companion.files import home
from companion.judge.taste import forget_taste, load_taste
from engine.text.plain import one_line


def taste(reset: bool) -> None:
    if reset:
        forget_taste()
        print("The judge has forgotten your table's taste.")
    elif lessons := load_taste().lessons:
        for lesson in lessons:
            print(f"{'funny' if lesson.laughed else 'not funny':11}{one_line(lesson.text)}")
        print(f"These overrules are kept in {home.taste_file()}. `threes taste --reset` forgets them.")
    else:
        print("The judge has learnt nothing yet. In a game, Ctrl+L overrules a verdict and teaches it.")
