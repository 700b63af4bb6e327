"""Model-labelled answers, funny and flat, that the scorer was not fitted on."""

import json

from tests.support.servers import completion

QUESTION = "Where were you last night?"
PAIRS = [
    ("I was at my own intervention, working the bar.", "I was at the hotel bar for about an hour."),
    ("Losing a custody battle to a swan.", "Having dinner down by the harbour."),
    (
        "In the lifeboat. It said women and children, and I have been called both.",
        "In my cabin. I had a headache, so I took a tablet and went to sleep.",
    ),
    (
        "I married a vending machine, and it has already kept my money.",
        "I went to the vending machine, and then I came back upstairs.",
    ),
    (
        "Apologising to the ice sculpture, who had gone very quiet.",
        "Talking to the receptionist, who gave me a new room key.",
    ),
    ("I was being a lamp until the owners went to bed.", "I was watching television until the others got back."),
]
FUNNY, FLAT = PAIRS[3][0], PAIRS[0][1]


def marks(mark, **more):
    """A model's reply to the rubric."""
    return completion(
        json.dumps(dict.fromkeys(("surprise", "specificity", "callback", "character", "funny"), mark) | more)
    )
