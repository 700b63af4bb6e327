import pytest

from engine.text.names import mentioned


@pytest.mark.parametrize(
    ("text", "cast", "expected"),
    [
        ("priya saw Tony, then tony saw priya", ["Tony", "Priya"], ["Priya", "Tony"]),
        ("jose and zoe left", ["José", "Zoë"], ["José", "Zoë"]),
        ("Jose\u0301 left", ["José"], ["José"]),
        ("ask bob or liz", ["Robert", "Elizabeth"], ["Robert", "Elizabeth"]),
        ("Anthony was there", ["Tony"], ["Tony"]),
        ("pryia had it", ["Priya"], ["Priya"]),
        ("priyas bag", ["Priya"], ["Priya"]),
        ("@yusuf knows", ["Yusuf"], ["Yusuf"]),
        ("mary jane was with mary", ["Mary", "Mary Jane"], ["Mary Jane", "Mary"]),
        ("MJ had it", ["Mary Jane"], ["Mary Jane"]),
        ("I saw dr salt", ["Dr. Salt"], ["Dr. Salt"]),
        ("Salt was there", ["Dr. Salt"], ["Dr. Salt"]),
        ("pass the salt, doctor", ["Dr. Salt"], []),
        ("a.j. had it", ["A.J."], ["A.J."]),
        ("aj had it", ["A.J."], ["A.J."]),
        ("C# hated c++", ["C++", "C#"], ["C#", "C++"]),
        ("r2-d2 beeped", ["R2-D2"], ["R2-D2"]),
        ("anything at all", [".*", "(", "[a-z]+", "\\"], []),
        ("big dave had it", ["Big Dave 🍺"], ["Big Dave 🍺"]),
        ("ask dave", ['Dave "Keys"'], ['Dave "Keys"']),
        ("it was 🦊", ["🦊"], ["🦊"]),
        ("我看见李明拿着刀", ["李明"], ["李明"]),
        ("иван had the key", ["Иван"], ["Иван"]),
        ("प्रिया had the key", ["प्रिया"], ["प्रिया"]),
        ("o’brien's coat", ["O'Brien"], ["O'Brien"]),
        ("will had the bill", ["Will", "Bill"], ["Will"]),
        ("will you mark my words", ["Will", "Mark"], []),
        ("the water rose past a red rose", ["Rose"], []),
        ("i was with rose", ["Rose"], ["Rose"]),
        ("a rope, a tiny pony", ["Rose", "Tony"], []),
        ("Mario was there", ["Maria"], []),
        ("alex was there", ["Alexander", "Alexandra"], []),
        ("a knife was there", ["A", "B"], []),
        ("Tony", [], []),
    ],
)
def test_mentioned(text: str, cast: list[str], expected: list[str]) -> None:
    assert mentioned(text, cast) == expected
