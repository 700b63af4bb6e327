"""Reads which way the end of a recollection turns a friendship."""

from typing import Literal

from engine.text.lexicon.grammar import NEGATIONS
from engine.text.phrases import Phrases
from engine.text.sentences import split_sentences
from engine.text.tokens import tokenize

Warmth = Literal["close", "apart", "neither"]

_PHRASES = Phrases(
    {
        # These turn cold under a "not" or a "never".
        "bond": """
            friend, friendship, mate, pal, buddy, bestie, trust, forgive, love, adore, close $, close since|ever|now|to
            =closer, inseparable, bond, loyal, each other, the same since|after|again, get on|along $, like him|her|them
            speak|talk since|again|to|now|much|every|any|anymore|daily, speak|talk $, look at him|her|them, invite, rely
            count on, ring|call|see him|her|them again|since|every, best man, maid of honour|honor, bridesmaid
            godfather, godmother, family $, brother|sister $, a team $, soulmate, get over, christmas|birthday card
            confide
        """,
        "warm": """
            together, save me|my, rescue me, carry me, come back for me, take the blame|fall|rap, cover for me, share
            stand|stick|stay|sit by|with me, stick up for, stuck with, have my back, owe .. life|everything
            do anything for, anything for, die for, take a bullet, follow .. anywhere, give .. kidney, for life
            only one|person who|that, never leave my, never let me down, never .. cross word, never .. apart
            hold my hand|hair, hug, thick as thieves, every week|sunday|day|year|christmas|thursday|friday, there for me
            come through, name .. after, grateful, we|us both, both of us, neither of us, our secret
            my rock|hero|person, =brothers, =sisters, let go of someone, no question asked, not go a day, believe in me
            ride or die, so i would|do not, for me $, never look back, my idiot, a key to my
            still bring|send|have|wear|carry, teach me, pay for my, lend me, defend me
        """,
        "cold": """
            betray, grudge, hate, resent, enemy, frosty, cold $, awkward, distance, drift, fall out, apart $, grow apart
            let me down, leave me, abandon, ditch, dump, sell me out, sell|steal|read|take my, blame me, get the blame
            tell everyone|everybody, laugh at|during, lie to|about, we be done|finished|through, that be that
            dead to me, block him|her|them, avoid, lawyer, cross the road|street, any more, anymore, never again
            used to be, stranger, over me $, never come|call|show|apologise|apologize|pay|thank|visit|write
            not come to my, polite, civil, =nod, bitter, still owe|waiting, without me, push me
            stop speak|talk|call|answer, lose touch, less friend, snitch, =forgot, get used to not, can not take back
            nothing there, get shorter, ask .. back, move on, sour, wary, can not stand, ex friend, sue, ruin
            the end of us|that|our, separate, not .. since, never .. again, cheat
        """,
    }
)
_WEIGHTS = {"bond": (2, -2), "warm": (1, -1), "cold": (-1.5, 0)}  # as it stands, and when denied
_REACH = 4  # words


def turn_of(text: str) -> Warmth:
    """Later words weigh more, since a story may turn twice."""
    lean = 0.0
    for number, sentence in enumerate(split_sentences(text)[-6:]):
        words = tokenize(sentence)
        for found in _PHRASES.find(words):
            before = words[max(0, found.start - _REACH) : found.start]
            denied = any(word.text in NEGATIONS or word.text in ("stopped", "less", "used") for word in before)
            lean += _WEIGHTS[found.label][denied] * (1 + number / 2 + found.start / 100)
    return "neither" if not lean else "close" if lean > 0 else "apart"
