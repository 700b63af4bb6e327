"""The vocabulary of stage directions."""

from engine.text.lexicon import words

# Matched in any inflection: "sigh", "sighs", "sighing".
ACTIONS = words("""
    adjust applaud avert beam beat bite blink blow blush bow breathe burp burst check chew choke chuckle clap clear
    clench clutch collapse cough crack cringe cross cry dab drum exhale eye faint fake facepalm fan fiddle fidget flinch
    flip fold freeze frown gasp gaze gesture giggle glance glare grab grimace grin groan growl grumble grunt gulp hiccup
    hesitate hiss hum inhale kick laugh lean lick light look lower mime mouth mumble murmur mutter nod nudge pace panic
    pause point pound pout puff pull raise roll rub scoff scowl scratch scream shake shift shiver shout shrug shudder
    shuffle sigh sing sip sit slam slide slump slurp smile smirk snap sneer sneeze snicker sniff sniffle snore snort sob
    spit squint squirm stammer stand stare start stretch stroke stutter swallow sweat take tap tear think throw tremble
    tug turn twirl twitch wail wave weep wheeze whimper whisper whistle wince wink wipe wring yawn yell
""")

# A direction with no verb ends in one of these: "long pause", "in a small voice".
STAGE_NOUNS = words("""
    laugh laughter pause silence sigh breath voice whisper cough smile grin look stare glare shrug wink nod sob sobbing
    chuckle giggle gasp gulp beat tone accent aside tears applause contact noises noise sweating crying ahem sarcasm
    sarcastic deadpan nervous offended indignant defensive sheepish eyeroll roll throat drop music
""")

# A marked span that opens with one of these is stressed speech.
SPOKEN_OPENERS = words("""
    i i'm im i've i'd you he she it it's we they that that's this my me not no never yes nobody nothing what who why how
    twice once allegedly ever always really very so all mine his her him please maybe obviously technically
""")
