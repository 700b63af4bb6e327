"""How often a guess at the Crime is graded as its label says. The guesses are model-written and model-labelled."""

import json
from pathlib import Path

from companion.packs.dealing import crime_called
from companion.threes.finale.closeness import closeness


def main() -> None:
    rows = [
        json.loads(line) for line in (Path(__file__).parent / "cases/guesses.jsonl").read_text("utf-8").splitlines()
    ]
    graded = [(row["closeness"], closeness(row["text"], crime_called(row["crime"])), row["crime"]) for row in rows]
    for title, shipped in (("shipped Crimes", True), ("made-up Crimes", False)):
        for label in ("exact", "near", "cold"):
            got = [
                grade for each, grade, crime in graded if each == label and bool(crime_called(crime).trail) == shipped
            ]
            right = sum(grade == label or (label, grade) == ("near", "exact") for grade in got)
            print(f"{title}, {label}: {right} of {len(got)}, {right / len(got):.0%}")


if __name__ == "__main__":
    main()
